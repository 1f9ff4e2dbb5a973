// Asking a slow route as its question changes. One request is out at a time, and only the answer
// to the latest question is shown.

import { ask } from "../server.js";

/**
 * Returns the function that puts a question. Putting the same one again does nothing.
 * @param {string} path
 * @param {HTMLElement} host Is marked busy while the answer is awaited.
 * @param {(answer: any, problem?: any) => void} show
 * @returns {(asked: object) => void}
 */
export function latestAnswers(path, host, show) {
  let wanted = "";
  let isAsking = false;

  async function catchUp() {
    isAsking = true;
    host.ariaBusy = "true";
    let question, answer, problem;
    do {
      question = wanted;
      [answer, problem] = await ask(path, JSON.parse(question)).then(
        (result) => [result, undefined],
        (error) => [null, error],
      );
    } while (question !== wanted);
    isAsking = false;
    host.ariaBusy = null;
    if (problem?.kind === "stopped") wanted = "";
    else show(answer, problem);
  }

  return (asked) => {
    const question = JSON.stringify(asked);
    if (question === wanted) return;
    wanted = question;
    if (!isAsking) catchUp();
  };
}

/**
 * A refusal as findings.
 * @param {any} problem
 * @returns {import("../types.js").Finding[]}
 */
export function findingsOf(problem) {
  return problem.details.findings ?? [{ severity: "error", where: "", ...problem.details }];
}
