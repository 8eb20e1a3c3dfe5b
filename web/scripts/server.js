// Starts the built fitlab on a free loopback port.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

export const binary = fileURLToPath(new URL("../../bin/fitlab", import.meta.url));

/** @returns {Promise<{ url: string, stop: () => void }>} */
export async function startServer() {
  const server = spawn(binary, ["serve", "--addr", "127.0.0.1:0"], { stdio: ["ignore", "pipe", "inherit"] });
  const [line] = await once(server.stdout, "data");
  return { url: String(line).match(/http:\S+/)[0], stop: () => void server.kill() };
}
