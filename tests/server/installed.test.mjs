import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { after, describe, it } from "node:test";
import { fileURLToPath } from "node:url";
import { Server, temporaryFolder } from "../support/server.mjs";
import { openSeat, say, talk } from "./setup.mjs";

const root = fileURLToPath(new URL("../..", import.meta.url));
const build = join(root, "build/release");
const read = (...path) => readFileSync(join(...path), "utf8");
const version = read(root, "CMakeLists.txt").match(/project\(despatchbox VERSION (\S+)/)[1];

describe("installed outside the checkout", () => {
  const folder = temporaryFolder();
  after(() => rmSync(folder, { recursive: true, force: true }));
  const run = (command, ...args) => execFileSync(command, args, { cwd: folder, encoding: "utf8" });

  /** `files` is where the files are now, and `prefix` where they believe they are. */
  async function checkInstallation(files, prefix) {
    const executable = join(files, "bin/despatchbox");
    assert.equal(run(executable, "--version"), `despatchbox ${version}\n`);
    assert.ok(read(files, "lib/systemd/system/despatchbox.service").includes(`="${prefix}/bin/despatchbox" serve\n`));
    assert.ok(read(files, "sbin/despatchbox-admin").includes(`"${prefix}/bin/despatchbox" "$@"`));
    assert.equal(statSync(join(files, "sbin/despatchbox-admin")).mode & 0o777, 0o755);
    assert.match(read(files, "share/doc/despatchbox/docs/operator/installing.md"), /^# Installing/);
    assert.match(read(files, "share/doc/despatchbox/LICENSE.old-standard-tt"), /Open Font License/);

    const server = await Server.start({ demo: 1, firstStart: true, run: { executable, cwd: folder } });
    try {
      assert.match(await (await fetch(server.url)).text(), /<title>Despatch Box/);
      const [speaker, hearer] = [await openSeat(server), await openSeat(server, "general_south_africa")];
      await speaker.play(say("Installed."));
      await hearer.barrier();
      assert.deepEqual(talk(hearer.entries), ["Installed."]);
      assert.equal(await server.stop(), 0);
    } finally {
      await server.dispose();
    }
  }

  it("serves a campaign from cmake --install, which writes only under its prefix", async () => {
    const prefix = join(folder, "a prefix");
    const written = [...run("cmake", "--install", build, "--prefix", prefix).matchAll(/^-- [\w-]+: (.*)/gm)];
    assert.deepEqual(
      written.map((line) => line[1]).filter((path) => !path.startsWith(prefix)),
      [],
    );
    await checkInstallation(prefix, prefix);
  });

  it("serves a campaign from the .deb", { skip: !existsSync("/usr/bin/dpkg") && "not a Debian system" }, async () => {
    run("cpack", "--config", join(build, "CPackConfig.cmake"), "-B", folder);
    const deb = readdirSync(folder).find((name) => name.startsWith(`despatchbox_${version}_`));
    const depends = run("dpkg-deb", "--field", deb, "Depends").trim().split(", ");
    for (const name of ["postgresql", "tzdata", "ca-certificates", "libc6", "libsodium", "libpqxx"]) {
      assert.ok(
        depends.some((entry) => entry.startsWith(name)),
        `${name} is not in ${depends}`,
      );
    }
    assert.equal(run("dpkg-deb", "--info", deb, "conffiles"), "/etc/default/despatchbox\n");
    const contents = run("dpkg-deb", "--contents", deb);
    assert.match(contents, /^-rw------- root\/root .* \.\/etc\/default\/despatchbox$/m);
    assert.doesNotMatch(contents, / \.\/var\//, "dpkg would remove what the package owns");

    run("dpkg-deb", "--extract", deb, "unpacked");
    await checkInstallation(join(folder, "unpacked/usr"), "/usr");
  });
});
