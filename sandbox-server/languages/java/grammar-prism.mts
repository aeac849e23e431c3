import "prismjs/components/prism-java";
