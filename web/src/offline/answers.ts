/** The site's own past answers: one small file, which changes daily without a new version. */

import { isAnswer, siteAnswers } from "../store/answers";
import { cacheNames } from "./names";

const FILE = new URL("answers.json", location.href).href;
const MINUTES_BETWEEN_CHECKS = 30;
let checkedAt = Number.NEGATIVE_INFINITY;

const openCache = async () => caches.open(cacheNames(new URL("./", FILE).href).answers);

/** Throws on anything else than a list of answers, such as a hotel's log-in page. */
async function adopt(response: Response | undefined): Promise<void> {
  const { format, answers } = await (response as Response).json();
  if (format !== 1 || !answers.every(isAnswer)) throw new TypeError();
  siteAnswers.value = answers;
}

async function refresh(): Promise<void> {
  if (document.hidden || Date.now() - checkedAt < MINUTES_BETWEEN_CHECKS * 60_000) return;
  try {
    const response = await fetch(FILE, { cache: "no-cache" });
    await adopt(response.clone());
    checkedAt = Date.now();
    await (await openCache()).put(FILE, response);
  } catch {
    // What is saved stays in use until the next try.
  }
}

/** Use the saved answers at once, and look for later ones now and whenever the player returns. */
export async function followSiteAnswers(): Promise<void> {
  await openCache()
    .then(async (cache) => adopt(await cache.match(FILE)))
    .catch(() => {});
  document.addEventListener("visibilitychange", refresh);
  addEventListener("online", refresh);
  refresh();
}
