import { Validator } from "@seriousme/openapi-schema-validator";
import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { afterAll, beforeAll, expect, test } from "vitest";
import { Readiness } from "../../sandbox-server/admission/readiness";
import { createApp } from "../../sandbox-server/http/app";
import { defaultLimits } from "../../sandbox-server/limits";
import { EmbeddedQueue } from "../../sandbox-server/queue/embedded-queue";
import { Store } from "../../sandbox-server/store/store";
import { initialRunState } from "../../src/core/reducer";
import { folderWith } from "../cli/folder";

const folder = folderWith({ "build/index.html": "", "build/sitemap.xml": "" });
const routes = [];
let app, document;

beforeAll(async () => {
  // Fastify announces each new instance, before it has any route.
  const listen = ({ fastify }) =>
    fastify.addHook("onRoute", ({ method, url }) => void routes.push(`${method} ${url}`));
  subscribe("fastify.initialization", listen);
  app = await createApp({
    access: { host: "127.0.0.1", allowedOrigins: [] },
    limits: defaultLimits,
    readiness: new Readiness("jail"),
    queue: new EmbeddedQueue(async () => initialRunState.result),
    store: new Store(`${folder}/data`),
    siteFolder: `${folder}/build`,
  });
  unsubscribe("fastify.initialization", listen);
  const url = await app.listen({ host: "127.0.0.1", port: 0 });
  document = await (await fetch(`${url}/api/openapi.json`)).json();
});
afterAll(() => app.close());

test("it is valid OpenAPI 3.1", async () => {
  const validator = new Validator();
  expect(await validator.validate(structuredClone(document))).toEqual({ valid: true });
  expect(validator.version).toBe("3.1");
});

test("it describes every route, and no other", () => {
  const described = Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path.replace(/\{(\w+)\}/g, ":$1")}`),
  );
  // The wildcards are the site's files and CORS.
  expect(described.sort()).toEqual(routes.filter((route) => !/^HEAD |\*$/.test(route)).sort());
});

test("its schemas are the server's own, and every reference leads to one", () => {
  const { schemas } = document.components;
  expect(schemas.RunRequest.required).toEqual(["language", "source"]);
  expect(schemas.RunRequest.properties.runtime.enum).toContain("jdk-25");
  const used = [...JSON.stringify(document).matchAll(/"\$ref":"(.*?)"/g)].map(([, address]) => address);
  expect(new Set(used)).toEqual(new Set(Object.keys(schemas).map((name) => `#/components/schemas/${name}`)));
  expect(document.paths["/api/runs"].post.security).toContainEqual({ accessKey: [] });
});
