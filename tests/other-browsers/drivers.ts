// Debian's Firefox and WebKit behind one small interface. No one library drives both: Debian has no
// geckodriver for Selenium, and WebKit's driver speaks no BiDi for Puppeteer.
import { spawnSync } from 'node:child_process';
import { launch } from 'puppeteer-core';
import { Builder, By, Key } from 'selenium-webdriver';
import { DriverService } from 'selenium-webdriver/remote/index.js';

const WINDOW = { width: 900, height: 640 };

export interface Driver {
  visit(url: string): Promise<unknown>;
  /** Runs a function in the page. */
  run<Given, Result>(code: (given: Given) => Result, given?: Given): Promise<Awaited<Result>>;
  click(x: number, y: number): Promise<void>;
  key(key: 'Enter' | 'ArrowRight', isDown: boolean): Promise<void>;
  /** Gives a file to the page's first file input. */
  pick(path: string): Promise<void>;
  /** A PNG, in base 64. */
  screenshot(): Promise<string>;
  quit(): Promise<void>;
}

function find(program: string, debianPackage: string): string {
  const { stdout } = spawnSync('which', [program], { encoding: 'utf8' });
  if (!stdout) throw new Error(`${program} is missing. Install it: apt install ${debianPackage}`);
  return stdout.trim();
}

async function startFirefox(): Promise<Driver> {
  const browser = await launch({
    browser: 'firefox',
    executablePath: find('firefox-esr', 'firefox-esr'),
    // Without a window, Firefox has no WebGL.
    headless: false,
  });
  const [page] = await browser.pages();
  await page.setViewport(WINDOW);
  return {
    visit: (url) => page.goto(url),
    run: (code, given) => page.evaluate(code, given),
    click: (x, y) => page.mouse.click(x, y),
    key: (key, isDown) => (isDown ? page.keyboard.down(key) : page.keyboard.up(key)),
    pick: async (path) => (await page.$('input[type=file]')).uploadFile(path),
    screenshot: () => page.screenshot({ encoding: 'base64' }),
    quit: () => browser.close(),
  };
}

async function startWebKit(): Promise<Driver> {
  const service = new DriverService.Builder(find('WebKitWebDriver', 'webkit2gtk-driver'))
    .setLoopback(true)
    .build();
  const browser = await new Builder()
    .usingServer(await service.start())
    .withCapabilities({ browserName: 'MiniBrowser' })
    .build();
  await browser.manage().window().setRect(WINDOW);
  const keys = { Enter: Key.RETURN, ArrowRight: Key.ARROW_RIGHT };
  return {
    visit: (url) => browser.get(url),
    run: (code, given) => browser.executeScript(code, given),
    click: (x, y) => browser.actions().move({ x, y, duration: 0 }).press().release().perform(),
    key: (key, isDown) => browser.actions()[isDown ? 'keyDown' : 'keyUp'](keys[key]).perform(),
    pick: (path) => browser.findElement(By.css('input[type=file]')).sendKeys(path),
    screenshot: () => browser.takeScreenshot(),
    quit: () => browser.quit().finally(() => service.kill()),
  };
}

export const DRIVERS = { Firefox: startFirefox, WebKit: startWebKit };
