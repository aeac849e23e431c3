import { existsSync } from "node:fs";
import { copyFile, rm } from "node:fs/promises";
import { join } from "node:path";
import which from "which";
import { buildOnce, findBuilt } from "./cache";
import { installPrefix } from "./conda";
import { onWindows } from "./kinds";
import { runTool } from "./run-tool";
import type { Progress, Toolchain } from "./toolchain";

const MAVEN_PACKAGE = "maven==3.9.16";
const COPY_DEPENDENCIES = "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies";
const SYSTEM_TRUST_STORES = ["/etc/ssl/certs/java/cacerts", "/etc/pki/java/cacerts"];
const TRUST_ADVICE =
  "Java does not trust that server's certificate. Behind a proxy, install your system's Maven, " +
  "or name a trust store with MAVEN_OPTS=-Djavax.net.ssl.trustStore=FILE.";

export function findJars(pomFile: string): Promise<string | undefined> {
  return findBuilt("jars", { files: [pomFile], facts: [] });
}

/** A cached folder that holds a pom's runtime dependencies, with no versions in their names. */
export function fetchJars(
  pomFile: string,
  jdk: Toolchain,
  progress: Progress,
  signal: AbortSignal,
): Promise<string> {
  async function copyJars(folder: string): Promise<void> {
    const { program, env } = await maven(jdk, progress, signal);
    progress("Fetching libraries with Maven");
    // Maven works on a copy, so that it writes nothing into the checkout.
    await copyFile(pomFile, join(folder, "pom.xml"));
    const options = ["-DincludeScope=runtime", "-Dmdep.stripVersion=true", `-DoutputDirectory=${folder}`];
    const args = ["--batch-mode", "--quiet", "--strict-checksums", COPY_DEPENDENCIES, ...options];
    await runTool(program, args, { cwd: folder, env, signal }).catch((cause: Error) => {
      throw cause.message.includes("PKIX")
        ? new Error(`${cause.message}\n${TRUST_ADVICE}`, { cause })
        : cause;
    });
    await rm(join(folder, "target"), { recursive: true, force: true });
  }
  return buildOnce("jars", { files: [pomFile], facts: [] }, signal, copyJars, progress);
}

/** The system's Maven comes first, on the system's Java: that pair knows the local mirrors and certificates. */
async function maven(
  jdk: Toolchain,
  progress: Progress,
  signal: AbortSignal,
): Promise<{ program: string; env: NodeJS.ProcessEnv }> {
  const onOurJdk = { JAVA_HOME: jdk.home, MAVEN_OPTS: optionsWithSystemTrust() };
  const program = await which("mvn", { nothrow: true });
  if (program) {
    const hasItsOwnJava = await runTool(program, ["--version"], { signal }).then(Boolean, () => false);
    return { program, env: hasItsOwnJava ? {} : onOurJdk };
  }
  // Its one dependency is a JDK, which we have.
  const prefix = await installPrefix("maven", [MAVEN_PACKAGE], progress, signal, ["--no-deps"]);
  const launcher = onWindows() ? join("Library", "bin", "mvn.cmd") : join("bin", "mvn");
  return { program: join(prefix, launcher), env: onOurJdk };
}

/** A JDK from conda-forge has a trust store of its own, which lacks a local proxy's certificate. */
function optionsWithSystemTrust(): string {
  const store = SYSTEM_TRUST_STORES.find(existsSync);
  // The user's own options come last, and so win.
  return [store && `-Djavax.net.ssl.trustStore=${store}`, process.env.MAVEN_OPTS].filter(Boolean).join(" ");
}
