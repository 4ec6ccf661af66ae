// Playwright drives only its own builds of Firefox and WebKit. The ones that people have speak W3C WebDriver.
import { spawn } from "node:child_process";
import { setTimeout as pause } from "node:timers/promises";
import { freePort } from "../system.ts";

const PATIENCE_MS = 60_000;
const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

/** Tries until there is no error, and throws the last one if that takes too long. */
export async function eventually<Value>(attempt: () => Promise<Value>): Promise<Value> {
  for (const end = Date.now() + PATIENCE_MS; ; await pause(200)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

/** One window of a browser. Elements are named by XPath, and waited for. */
export class Browser {
  private constructor(
    private readonly session: string,
    readonly version: string,
  ) {}

  static async using(
    driver: string,
    capabilities: object,
    use: (browser: Browser) => Promise<void>,
  ): Promise<void> {
    const port = await freePort();
    const running = spawn(driver, [`--port=${port}`], { stdio: "ignore" });
    try {
      const sessions = `http://127.0.0.1:${port}/session`;
      await eventually(() => fetch(new URL("status", sessions)));
      const started = await post<{ sessionId: string; capabilities: { browserVersion: string } }>(sessions, {
        capabilities: { alwaysMatch: capabilities },
      });
      const session = `${sessions}/${started.sessionId}`;
      await use(new Browser(session, started.capabilities.browserVersion)).finally(() =>
        fetch(session, { method: "DELETE" }),
      );
    } finally {
      running.kill();
    }
  }

  async open(url: string): Promise<void> {
    await post(`${this.session}/url`, { url });
  }

  async reload(): Promise<void> {
    await post(`${this.session}/refresh`, {});
  }

  run<Value>(script: string): Promise<Value> {
    return post(`${this.session}/execute/sync`, { script, args: [] });
  }

  async see(xpath: string): Promise<void> {
    await eventually(() => this.find(xpath));
  }

  async click(xpath: string): Promise<void> {
    await eventually(async () => post(`${await this.find(xpath)}/click`, {}));
  }

  async type(xpath: string, text: string): Promise<void> {
    await eventually(async () => post(`${await this.find(xpath)}/value`, { text }));
  }

  private async find(xpath: string): Promise<string> {
    const found = await post<Record<string, string>>(`${this.session}/element`, {
      using: "xpath",
      value: xpath,
    });
    return `${this.session}/element/${found[ELEMENT]}`;
  }
}

async function post<Value>(address: string, command: object): Promise<Value> {
  const body = JSON.stringify(command);
  const response = await fetch(address, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body,
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${body}: ${value.error}. ${value.message}`);
  return value;
}
