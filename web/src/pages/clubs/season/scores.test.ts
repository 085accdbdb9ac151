import { expect, test, vi } from "vitest";
import { doubtAbout, scoreIn, typedInto } from "./scores";

vi.mock("../club", () => ({}));

/** Key by key, going on in whichever field has the focus. */
function typed(text: string) {
  let state = { fields: ["", ""], side: 0 };
  for (const key of text)
    state = typedInto(state.fields, state.side, state.fields[state.side] + key);
  return state.fields.map(scoreIn);
}

test.each(["104 to 67", "104-67", "104–67", " 104 : 67 ", "104,67", "１０４ ６７"])(
  "%s reads the same typed or pasted",
  (text) => {
    expect(typed(text)).toEqual([104, 67]);
    expect(typedInto(["1", ""], 1, text).fields.map(scoreIn)).toEqual([104, 67]);
  },
);

test.each(["", "-5", "ten", "1 2 3", "1O4"])("%j is no score", (text) => {
  expect(scoreIn(text)).toBeUndefined();
  expect(typedInto(["", ""], 0, text).fields).toEqual([text, ""]);
});

test("only an unlikely score is asked about", () => {
  const scores = [104, 14, 1004].map((high) => doubtAbout([6, high], 100)?.id);
  expect(scores).toEqual([undefined, "result-doubt-under", "result-doubt-over"]);
  expect(doubtAbout([104, 167], 100)?.id).toBe("result-doubt-both");
  expect(doubtAbout([14, 0], null)).toBeUndefined();
});
