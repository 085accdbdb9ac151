import { expect, test } from "vitest";
import { csvName, csvOf } from "./csv";
import type { Cell } from "./printouts";

const lineOf = (cells: Cell[], locale = "en-GB") =>
  csvOf({ title: "", headings: ["Player"], rows: [cells] }, locale).split("\r\n")[1];

test("a file is marked as UTF-8, and has its headings and rows and nothing else", () => {
  const printout = { title: "T", note: "N", headings: ["Player", "Wins"], rows: [["Zoë", 2]] };
  expect(csvOf(printout, "en-US")).toBe("\ufeffPlayer,Wins\r\nZoë,2\r\n");
});

test.each([
  ["en-US es-MX", "-37,12345.5,,0.3"],
  ["es-ES fr-FR fr-CA de-DE it-IT", '-37;"12345,5";;"0,3"'],
  ["de-CH it-CH", "-37;12345.5;;0.3"],
])("numbers are plain in %s", (locales, line) => {
  for (const locale of locales.split(" "))
    expect(lineOf([-37, 12345.5, null, 0.1 + 0.2], locale)).toBe(line);
});

test("separators and quotes stay inside their cell", () => {
  expect(lineOf(["Lee, Jo", "A;B", 'Al "Ace"'])).toBe('"Lee, Jo","A;B","Al ""Ace"""');
});

test("what would be read as a formula, a number, a date or a flag stays text", () => {
  const names =
    "=1+1|+Al|-Bo|@Cy|＝A1|007|10-3|3/4|1e5|5%|$5|Jan 2|2 März|1 de mayo|7 pm|True|#N/A";
  for (const name of names.split("|")) expect(lineOf([name])).toBe(`'${name}`);
});

test("ordinary names, and scores, are left as they are", () => {
  const names = ["Ann 2", "Bo 2", "May", "Mary-Jo", "O'Neil", "R2D2", "10–3", "1 bye", "李雷"];
  expect(lineOf(names)).toBe(names.join(","));
});

test("a file's name has only words", () => {
  expect(csvName("../Café: gin?", "Round 2")).toBe("Café-gin-Round-2.csv");
});
