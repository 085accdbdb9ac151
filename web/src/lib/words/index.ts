export { t } from "./catalogue";
export { dated, decimal, formatted, listed, percent, signed } from "./formats";
export { type Facts, Refusal, type Said, type Saying, say, sayingOf } from "./saying";
