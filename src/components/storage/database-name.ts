export const DATABASE = "benchbook";
