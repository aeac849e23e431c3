using System;
using System.IO;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace Benchbook;

/// <summary>An inherited file descriptor. Mono's FileStream takes only those that it opened itself.</summary>
internal sealed class DescriptorStream(int descriptor) : Stream
{
    private const int Interrupted = 4;

    [MethodImpl(EachTurn.CompiledOnce)]
    public override int Read(byte[] buffer, int offset, int count)
    {
        nint done;
        do done = read(descriptor, ref buffer[offset], count);
        while (MustRetry(done));
        return (int)done;
    }

    [MethodImpl(EachTurn.CompiledOnce)]
    public override void Write(byte[] buffer, int offset, int count)
    {
        for (var end = offset + count; offset < end;)
        {
            var done = write(descriptor, ref buffer[offset], end - offset);
            if (!MustRetry(done)) offset += (int)done;
        }
    }

    [MethodImpl(EachTurn.CompiledOnce)]
    private static bool MustRetry(nint result)
    {
        if (result >= 0) return false;
        var error = Marshal.GetLastWin32Error();
        return error == Interrupted ? true : throw new IOException($"The channel failed with error {error}.");
    }

    [DllImport("libc", SetLastError = true)]
    private static extern nint read(int descriptor, ref byte buffer, nint count);

    [DllImport("libc", SetLastError = true)]
    private static extern nint write(int descriptor, ref byte buffer, nint count);

    public override bool CanRead => true;
    public override bool CanWrite => true;
    public override bool CanSeek => false;
    public override long Length => throw new NotSupportedException();
    public override long Position { get => Length; set => throw new NotSupportedException(); }
    public override long Seek(long offset, SeekOrigin origin) => throw new NotSupportedException();
    public override void SetLength(long value) => throw new NotSupportedException();
    public override void Flush() { }
}
