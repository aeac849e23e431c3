import { existsSync } from "node:fs";
import path from "node:path";
import type { Expression } from "estree";
import type { Root } from "mdast";
import type { MdxJsxAttribute } from "mdast-util-mdx";
import { visit } from "unist-util-visit";
import type { VFile } from "vfile";

export const PLUGIN_NAME = "benchbook";

export const dataFileOf = (id: string): string => `examples/${id}.json`;

const components = ["Example", "Recorded"];

/** Gives each `<Example src="…">` and `<Recorded src="…">` its example as a `data` property. */
export function remarkExamples() {
  return (tree: Root, file: VFile): void => {
    visit(tree, (node) => {
      if (node.type !== "mdxJsxFlowElement" && node.type !== "mdxJsxTextElement") return;
      if (!components.includes(node.name ?? "")) return;

      const id = node.attributes.find((item) => "name" in item && item.name === "src")?.value;
      if (typeof id !== "string") file.fail(`<${node.name}> needs src="chapter/name".`, node);
      if (!existsSync(path.join(file.cwd, "examples", id))) {
        file.fail(`There is no example "${id}": the folder examples/${id} does not exist.`, node);
      }
      node.attributes.push(dataAttribute(`@generated/${PLUGIN_NAME}/default/${dataFileOf(id)}`));
    });
  };
}

/** `data={require(module)}`, which is also how Docusaurus hands a page its images. */
function dataAttribute(module: string): MdxJsxAttribute {
  const expression: Expression = {
    type: "CallExpression",
    callee: { type: "Identifier", name: "require" },
    arguments: [{ type: "Literal", value: module }],
    optional: false,
  };
  return {
    type: "mdxJsxAttribute",
    name: "data",
    value: {
      type: "mdxJsxAttributeValueExpression",
      value: `require(${JSON.stringify(module)})`,
      data: {
        estree: {
          type: "Program",
          sourceType: "module",
          body: [{ type: "ExpressionStatement", expression }],
        },
      },
    },
  };
}
