// The published typings would bring in Node's globals, which a browser does not have.
declare module "papaparse" {
  type Parsed = { data: string[][]; errors: { type: string; row?: number }[] };
  const Papa: { parse(text: string, config: { delimiter: string; newline: string }): Parsed };
  export default Papa;
}
