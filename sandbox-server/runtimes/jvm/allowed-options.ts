const SWITCHES = `
  AlignVector AlwaysPreTouch BackgroundCompilation CompactStrings DoEscapeAnalysis DisableExplicitGC
  EliminateAllocations EliminateAutoBox EliminateLocks EliminateNestedLocks ExplicitGCInvokesConcurrent Inline
  LoopUnswitching OmitStackTraceInFastThrow OptimizeFill OptimizeStringConcat PrintCompilation PrintGC PrintGCDetails
  PrintInlining RangeCheckElimination RestrictContended TieredCompilation UnlockDiagnosticVMOptions
  UnlockExperimentalVMOptions UseAdaptiveSizePolicy UseBiasedLocking UseCMoveUnconditionally UseCompactObjectHeaders
  UseCompressedClassPointers UseCompressedOops UseCondCardMark UseCountedLoopSafepoints UseEpsilonGC UseFMA UseG1GC
  UseLoopPredicate UseNUMA UseOnStackReplacement UseParallelGC UseSerialGC UseShenandoahGC UseStringDeduplication
  UseSuperWord UseTLAB UseTransparentHugePages UseTypeProfile UseZGC ZGenerational`;

const NUMBERS = `
  ActiveProcessorCount AutoBoxCacheMax CICompilerCount CompileThreshold CompileThresholdScaling ConcGCThreads
  ConditionalMoveLimit ContendedPaddingWidth EliminateAllocationArraySizeLimit FreqInlineSize G1HeapRegionSize
  GCTimeRatio InlineSmallCode LoopMaxUnroll LoopStripMiningIter LoopUnrollLimit MaxDirectMemorySize MaxGCPauseMillis
  MaxInlineLevel MaxInlineSize MaxRecursiveInlineLevel MaxTenuringThreshold MaxTrivialSize MaxVectorSize NewRatio
  ObjectAlignmentInBytes OptoLoopAlignment ParallelGCThreads ReservedCodeCacheSize SurvivorRatio TieredStopAtLevel
  TypeProfileLevel TypeProfileWidth UseAVX UseSSE`;

const anyOf = (names: string): string => names.trim().split(/\s+/).join("|");

/** What `@Fork` may ask for. Left out: options that name files, load agents, or replace a part of the harness. */
const ALLOWED = [
  /^-Xm[sxn]\d{1,12}[kmg]?$/i,
  /^-Xss\d{1,9}[kmg]?$/i,
  /^-X(int|comp|mixed|batch)$/,
  /^-(server|verbose:gc|Xlog:gc\*?|esa|dsa)$/,
  /^-(ea|da|enableassertions|disableassertions)(:[\w.$]+)?$/,
  new RegExp(`^-XX:[+-](${anyOf(SWITCHES)})$`),
  new RegExp(`^-XX:(${anyOf(NUMBERS)})=[\\d.]{1,12}[kmgKMG]?$`),
  /^-XX:CompileCommand=(inline|dontinline|exclude|compileonly|quiet)(,[\w.$/:*<>]+)?$/,
  /^--add-(opens|exports)=[\w.]+\/[\w.]+=ALL-UNNAMED$/,
  /^--add-modules=jdk\.incubator\.vector$/,
  /^--enable-native-access=ALL-UNNAMED$/,
  /^-Djmh\.(blackhole\.mode=(COMPILER|FULL|FULL_DONTINLINE)|executor=(PLATFORM|VIRTUAL|FJP))$/,
  /^-D(?!jmh\.|compilerBlackholesEnabled|java\.(class\.path|system\.|security\.|home))[\w.-]+(=[^\p{Cc}]{0,500})?$/u,
];

export const isAllowedOption = (option: string): boolean => ALLOWED.some((pattern) => pattern.test(option));
