import { expect, test } from "vitest";
import { ipaChart, readChart, writeChart } from "../index.js";

const plain = "\tsyl\tvoice\np\t-\t-\nb\t-\t+\na\t+\t0\n";

test.each([
  ["commas and a real minus", ",syl,voice\np,−,−\nb,−,+\na,+,0"],
  ["a mark, bare returns and blank lines", "\ufeff\tsyl\tvoice \r\rp\t-\t-\r\nb\t-\t+\ra\t+\t\r"],
  ["semicolons and quotes", '"seg";"syl";"voice"\n"p";"-";"-"\n"b";"-";"+"\n"a";"+";"0"'],
  ["spaces and no corner", "syl voice\np - -\nb - +\na + 0"],
  ["a title", "My chart,,\n,,\n,syl,voice\np,-,-\nb,-,+\na,+,0"],
  ["segments across the top", "\tp\tb\ta\nsyl\t-\t-\t+\nvoice\t-\t+\t0"],
  ["remarks, and the symbols last", "syl,voice,Remarks,ipa\n-,-,rare,p\n-,+,,b\n+,0,low,a"],
  ["the symbols last, with no heading", "syl,voice,\n-,-,p\n-,+,b\n+,0,a"],
  ["numbers", ",syl,voice\np,-1,-1\nb,-1,1\na,1,0"],
])("%s", (_, text) => expect(writeChart(readChart(text))).toBe(plain));

test("on a scale, -1 is unspecified and 0 is a value", () => {
  const chart = readChart("ASCII\tSeg.\tsonority\tvoice\n\t\tson\tvoi\n68\tð\t1\t0\n97\ta\t4\t-1");
  expect(chart.segment("D").values).toEqual([1, 0]);
  expect(chart.segment("a").values).toEqual([4, undefined]);
  expect(readChart(writeChart(chart)).segment("ð").values).toEqual([1, 0]);
});

test.each([
  [",syl,voice\np,-,x\nb,-,+", /Line 2 .* "x" for "voice"/],
  [",syl,voice\np,-,-\nb,-", /Line 3 .* no value for "voice"/],
  [",syl,voice\np,-,-\np,-,+", /"p" twice/],
  [",syl,syl\np,-,-", /two features/],
  ["pat\nbad", /needs a row of feature names/],
])("a fault is named: %j", (text, message) => expect(() => readChart(text)).toThrow(message));

test("the built-in chart survives being written and read", () => {
  const values = ({ segments }) => segments.map((each) => [each.symbol, each.values]);
  expect(values(readChart(writeChart(ipaChart())))).toEqual(values(ipaChart()));
});
