// A small Battleship bot: it hunts on a checkerboard, and fires next to a hit until the ship sinks.
//
//     flotilla arena normal "java examples/Bot.java"
import java.util.*;
import java.util.regex.*;

public class Bot {
    // A fixed seed makes a run of the arena repeatable.
    static final Random random = new Random(1);

    record Square(int row, int column) {
        String name() {
            return (char) ('A' + row) + String.valueOf(column + 1);
        }

        List<Square> sides() {
            return List.of(new Square(row - 1, column), new Square(row + 1, column),
                    new Square(row, column - 1), new Square(row, column + 1));
        }
    }

    record Place(List<Square> hull, String direction) {}

    final List<Square> squares = new ArrayList<>();
    final List<Integer> lengths;
    final boolean touching;
    final Set<String> tried = new HashSet<>();
    /** Hits on ships that are still afloat. */
    final Set<String> hits = new HashSet<>();

    Bot(String start) {
        int size = Integer.parseInt(value(start, "size"));
        for (int at = 0; at < size * size; at++) squares.add(new Square(at / size, at % size));
        lengths = values(start, "ships").stream().map(Integer::valueOf).toList();
        touching = value(start, "touching").equals("true");
    }

    String place() {
        Set<Square> free = new HashSet<>(squares);
        int margin = touching ? 0 : 1;
        List<String> ships = new ArrayList<>();
        for (int length : lengths) {
            List<Place> places = new ArrayList<>();
            for (Square front : squares) {
                places.add(new Place(line(front, 0, 1, length), "horizontal"));
                places.add(new Place(line(front, 1, 0, length), "vertical"));
            }
            places.removeIf(place -> !free.containsAll(place.hull));
            // On a crowded board the first ships may leave no room for the last.
            if (places.isEmpty()) return null;
            Place place = pick(places);
            for (Square part : place.hull)
                free.removeIf(other -> Math.abs(other.row - part.row) <= margin && Math.abs(other.column - part.column) <= margin);
            ships.add("{\"at\":\"" + place.hull.get(0).name() + "\",\"direction\":\"" + place.direction + "\",\"length\":" + length + "}");
        }
        return "{\"ships\":[" + String.join(",", ships) + "]}";
    }

    String shoot(String message) {
        tried.addAll(values(message, "chosen")); // The squares that are already in this salvo.
        List<Square> untried = squares.stream().filter(square -> !tried.contains(square.name())).toList();
        List<Square> besideHit = untried.stream()
                .filter(square -> square.sides().stream().anyMatch(side -> hits.contains(side.name()))).toList();
        List<Square> checkerboard = untried.stream().filter(square -> (square.row + square.column) % 2 == 0).toList();
        List<Square> choices = !besideHit.isEmpty() ? besideHit : !checkerboard.isEmpty() ? checkerboard : untried;
        return "{\"cell\":\"" + pick(choices).name() + "\"}";
    }

    void note(String result) {
        tried.add(value(result, "cell"));
        if (value(result, "outcome").equals("hit")) hits.add(value(result, "cell"));
        hits.removeAll(values(result, "cells"));
    }

    static List<Square> line(Square front, int down, int right, int length) {
        List<Square> line = new ArrayList<>();
        for (int step = 0; step < length; step++) line.add(new Square(front.row + down * step, front.column + right * step));
        return line;
    }

    static <Item> Item pick(List<Item> items) {
        return items.get(random.nextInt(items.size()));
    }

    /** Java comes with no JSON reader. This reads a field that holds a word, a number, or a list of those. */
    static List<String> values(String message, String field) {
        Matcher found = Pattern.compile("\"" + field + "\"\\s*:\\s*(\\[[^\\]]*\\]|[^,}]*)").matcher(message);
        if (!found.find()) return List.of();
        return Pattern.compile("[\\w-]+").matcher(found.group(1)).results().map(MatchResult::group).toList();
    }

    static String value(String message, String field) {
        return String.join("", values(message, field));
    }

    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in);
        Bot game = null;
        while (input.hasNextLine()) {
            String message = input.nextLine();
            switch (value(message, "type")) {
                case "start" -> game = new Bot(message);
                case "place" -> {
                    String answer = game.place();
                    while (answer == null) answer = game.place();
                    System.out.println(answer);
                }
                case "shoot" -> System.out.println(game.shoot(message));
                case "result" -> game.note(message);
                default -> {}
            }
            // Without the flush, an answer may wait in a buffer, and the bot forfeits for stalling.
            System.out.flush();
        }
    }
}
