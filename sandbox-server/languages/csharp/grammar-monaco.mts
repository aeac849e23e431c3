import "monaco-editor/languages/definitions/csharp/register";
