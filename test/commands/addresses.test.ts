import { encode } from "uqr";
import { browsable, qrCodeOf, urlsForPhones } from "../../src/commands/addresses";

const at = (address, family = "IPv4", internal = false) => ({ address, family, internal });
const interfaces = () => ({
  lo: [at("127.0.0.1", "IPv4", true)],
  docker0: [at("198.51.100.1")],
  wlan0: [at("fe80::1", "IPv6"), at("192.0.2.20")],
});

test("the address to open is one that a browser accepts", () => {
  expect(browsable("http://0.0.0.0:3000")).toBe("http://localhost:3000");
  expect(browsable("http://[::]:3000")).toBe("http://localhost:3000");
  expect(browsable("http://10.0.0.0:3000")).toBe("http://10.0.0.0:3000");
});

test.each([
  ["http://0.0.0.0:81", null, ["http://192.0.2.20:81", "http://198.51.100.1:81"]],
  ["http://[::]:81", null, ["http://192.0.2.20:81", "http://198.51.100.1:81"]],
  ["http://192.0.2.20:81", null, ["http://192.0.2.20:81"]],
  ["http://0.0.0.0:81", "https://example.com/p", ["https://example.com/p"]],
  ["http://127.0.0.1:81", null, []],
  ["http://[::1]:81", null, []],
])("phones find %s, with the public URL %s, at %j", (url, publicUrl, expected) => {
  expect(urlsForPhones(url, publicUrl, interfaces)).toEqual(expected);
});

test("the QR code is dark on light, whatever the terminal's colours", () => {
  const url = "http://192.0.2.20:3000/play/";
  const [whiteOnBlack, reset] = ["\x1b[97;40m", "\x1b[0m"];
  const isDark = qrCodeOf(url)
    .split("\n")
    .flatMap((line) => {
      expect(line.startsWith(whiteOnBlack) && line.endsWith(reset)).toBe(true);
      const blocks = [...line.slice(whiteOnBlack.length, -reset.length)];
      return ["█▀", "█▄"].map((lit) => blocks.map((block) => !lit.includes(block)));
    });
  const { data } = encode(url, { border: 2 });
  expect(isDark.slice(0, data.length)).toEqual(data);
});
