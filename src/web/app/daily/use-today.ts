import { useEffect, useState } from "preact/hooks";
import { localDate } from "../../../play/daily/dates.ts";

/** The clock can be changed and the device can sleep, so no single timer could be set for midnight. */
const CHECK_MILLISECONDS = 1000;

/** The date on the player's calendar, kept current. */
export function useToday(): string {
  const [today, setToday] = useState(() => localDate(new Date()));
  useEffect(() => {
    const timer = setInterval(() => setToday(localDate(new Date())), CHECK_MILLISECONDS);
    return () => clearInterval(timer);
  }, []);
  return today;
}
