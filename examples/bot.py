"""A small Battleship bot: it hunts on a checkerboard, and fires next to a hit until the ship sinks.

    flotilla arena normal "python3 examples/bot.py"
"""

import json
import random
import sys

random.seed(1)  # A fixed seed makes a run of the arena repeatable.


def name_of(row, column):
    return f"{chr(ord('A') + row)}{column + 1}"


class Game:
    def __init__(self, start):
        self.size = start["size"]
        self.lengths = start["ships"]
        self.touching = start["touching"]
        self.squares = [(row, column) for row in range(self.size) for column in range(self.size)]
        self.tried = set()
        self.hits = set()  # Hits on ships that are still afloat.

    def place(self):
        while True:  # On a crowded board the first ships may leave no room for the last.
            ships = self.try_to_place()
            if ships:
                return ships

    def try_to_place(self):
        free = set(self.squares)
        margin = [0] if self.touching else [-1, 0, 1]
        ships = []
        for length in self.lengths:
            places = [
                (name_of(row, column), direction, {(row + down * n, column + right * n) for n in range(length)})
                for row, column in self.squares
                for direction, down, right in [("horizontal", 0, 1), ("vertical", 1, 0)]
            ]
            places = [(at, direction, hull) for at, direction, hull in places if hull <= free]
            if not places:
                return None
            at, direction, hull = random.choice(places)
            free -= {(r + dr, c + dc) for r, c in hull for dr in margin for dc in margin}
            ships.append({"at": at, "direction": direction, "length": length})
        return ships

    def shoot(self, chosen):
        self.tried.update(chosen)  # The squares that are already in this salvo.
        untried = [square for square in self.squares if name_of(*square) not in self.tried]
        beside_hit = [square for square in untried if self.is_beside_hit(*square)]
        checkerboard = [(row, column) for row, column in untried if (row + column) % 2 == 0]
        return name_of(*random.choice(beside_hit or checkerboard or untried))

    def is_beside_hit(self, row, column):
        sides = [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]
        return any(name_of(*side) in self.hits for side in sides)

    def note(self, result):
        self.tried.add(result["cell"])
        if result["outcome"] == "hit":
            self.hits.add(result["cell"])
        self.hits -= set(result.get("cells", []))


for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start":
        game = Game(message)
    elif message["type"] == "place":
        # Without the flush, the answer waits in a buffer and the bot forfeits for stalling.
        print(json.dumps({"ships": game.place()}), flush=True)
    elif message["type"] == "shoot":
        print(json.dumps({"cell": game.shoot(message.get("chosen", []))}), flush=True)
    elif message["type"] == "result":
        game.note(message)
