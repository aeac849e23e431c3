import MDXComponents from "@theme-original/MDXComponents";
import { Example } from "../components/example/Example";
import { Recorded } from "../components/example/Recorded";

export default { ...MDXComponents, Example, Recorded };
