// Its grammar extends that of Java.
import "prismjs/components/prism-java";
import "prismjs/components/prism-scala";
