import { DAY_MS, dayIn, startOfDay, periodKey, refuseDailyDate } from "../../src/domain/calendar";

test.each([
  ["2030-06-16", "2030-06-15T09:59:59Z", false],
  ["2030-06-16", "2030-06-15T10:00:00Z", true],
  ["2029-06-16", "2030-06-15T12:00:00Z", true],
  ["2029-06-15", "2030-06-15T12:00:00Z", false],
  ["2030-02-30", "2030-06-15T12:00:00Z", false],
  ["2030-13-01", "2031-06-15T12:00:00Z", false],
])("the daily puzzle of %s can be played at %s: %s", (date, now, isOpen) => {
  const refusal = refuseDailyDate(date, Date.parse(now));
  expect(refusal?.errors[0].path).toBe(isOpen ? undefined : "/body/daily");
});

test.each([
  ["day", "2030-06-12T00:00:00Z", "2030-06-12T23:59:59.999Z"],
  ["week", "2029-12-31T00:00:00Z", "2030-01-06T23:59:59.999Z"],
])("a %s runs from %s to %s", (period, first, last) => {
  const [start, end] = [first, last].map(Date.parse);
  const keys = [start - 1, start, end, end + 1].map((time) => periodKey(period, time));
  expect(keys[1]).toBe(keys[2]);
  expect(new Set(keys).size).toBe(3);
  expect(keys.toSorted()).toEqual(keys);
});

test.each([
  ["UTC", "2030-03-31", "2030-03-31T00:00:00Z"],
  ["Europe/London", "2030-03-31", "2030-03-31T00:00:00Z"],
  ["Europe/London", "2030-04-01", "2030-03-31T23:00:00Z"],
  ["Asia/Kathmandu", "2030-01-01", "2029-12-31T18:15:00Z"],
  ["Pacific/Kiritimati", "2030-01-01", "2029-12-31T10:00:00Z"],
  // Its clocks go from 23:59 to 01:00.
  ["America/Havana", "2024-03-10", "2024-03-10T05:00:00Z"],
])("in %s, %s begins at %s", (timeZone, date, start) => {
  const [day, time] = [Date.parse(date) / DAY_MS, Date.parse(start)];
  expect(startOfDay(timeZone, day)).toBe(time);
  expect([dayIn(timeZone, time - 1), dayIn(timeZone, time)]).toEqual([day - 1, day]);
});
