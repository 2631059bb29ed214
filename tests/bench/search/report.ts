/** The rows that the search suites print. */

export const print = (table: string, row: object) => console.log(JSON.stringify({ table, ...row }));

export const columns = ({ recall, precision, firstIsRight, quiet }) => ({
  Recall: recall,
  Precision: precision,
  "First is right": firstIsRight,
  "Unrelated find nothing": quiet,
});
