#if MONO
namespace System.Runtime.CompilerServices;

/// <summary>Records and init accessors need this marker, ours and the reader's alike. Mono predates it.</summary>
public static class IsExternalInit;
#endif
