import express from "express";
import request from "supertest";
import { message } from "../../src/domain/message";
import { pageOrCsv } from "../../src/http/response/csv";
import { send } from "../../src/http/response/send";
import en from "../../src/wording/locales/en.json";
import { createSay } from "../../src/wording/say";

const say = createSay("es", { ...en, "column.name": "Nombre", "cell.yes": "sí" });
const table = {
  name: "members",
  whenEmpty: message("empty.members"),
  columns: [
    [message("column.name"), ({ name }) => name],
    [message("column.managed"), () => message("cell.yes")],
  ],
};

const app = express().get("/", async (request, response) => {
  const call = { request, response, say, query: request.query };
  const answer = await pageOrCsv(call, table, async () => ({
    items: [{ name: "Ada" }],
    nextCursor: null,
  }));
  if (!response.headersSent) send(request, response, answer);
});

test("a table as text is in the reader's language", async () => {
  expect((await request(app).get("/?format=text")).text).toBe("Nombre  Managed\nAda     sí\n");
});

test("the same table as CSV is in English", async () => {
  expect((await request(app).get("/?format=csv")).text).toBe("\uFEFFName,Managed\r\nAda,yes\r\n");
});
