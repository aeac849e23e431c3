using System;
using System.IO;
using System.Runtime.CompilerServices;
using System.Text;

namespace Benchbook;

/// <summary>Reads the runner's lines. One that repeats the last is not decoded again: see <see cref="EachTurn"/>.</summary>
internal sealed class CommandReader(Stream stream)
{
    private readonly byte[] chunk = new byte[16 * 1024];
    private int next, end;

    /// <summary>The last line, until the new one has overwritten it.</summary>
    private byte[] line = new byte[16 * 1024];
    private int lastLength = -1;
    private string[] fields = [];

    /// <summary>The next command's fields, or null once the runner has hung up. A repeat gives the same array.</summary>
    [MethodImpl(EachTurn.CompiledOnce)]
    public string[]? Read()
    {
        var (length, isRepeat) = (0, true);
        for (; ; length++)
        {
            if (next == end) (next, end) = (0, stream.Read(chunk, 0, chunk.Length));
            if (end == 0) return null;
            var letter = chunk[next++];
            if (letter == '\n') break;
            if (length == line.Length) Array.Resize(ref line, length * 2);
            isRepeat &= line[length] == letter;
            line[length] = letter;
        }
        if (!isRepeat || length != lastLength) fields = Encoding.UTF8.GetString(line, 0, length).Split('\t');
        lastLength = length;
        return fields;
    }
}
