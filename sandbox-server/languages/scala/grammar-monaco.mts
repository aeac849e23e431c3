import "monaco-editor/languages/definitions/scala/register";
