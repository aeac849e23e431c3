import "prismjs/components/prism-csharp";
