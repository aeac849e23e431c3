using System;
using System.IO;
using System.Net;
using System.Net.Sockets;
using System.Runtime.CompilerServices;
using System.Text;

namespace Benchbook;

/// <summary>The line to the runner: commands in, JSON messages out. See runner/guest-messages.ts.</summary>
internal static class Channel
{
    private const int JailDescriptor = 3;

    private static readonly Stream Line = Environment.GetEnvironmentVariable("BENCHBOOK_CHANNEL") is { } address
        ? Connect(address)
        : new DescriptorStream(JailDescriptor);

    private static readonly CommandReader Commands = new(Line);

    [MethodImpl(EachTurn.CompiledOnce)]
    public static string[]? Receive() => Commands.Read();

    public static Json Hello() => new() { ["type"] = "hello", ["cpus"] = Environment.ProcessorCount };

    public static void Reply(object body) => Send(new Json { ["type"] = "reply", ["body"] = body });

    [MethodImpl(EachTurn.CompiledOnce)]
    public static void Send(Json message) => Send(message.ToLine());

    [MethodImpl(EachTurn.CompiledOnce)]
    public static void Send(byte[] encoded)
    {
        lock (Line) Line.Write(encoded, 0, encoded.Length);
    }

    private static Stream Connect(string portAndToken)
    {
        var parts = portAndToken.Split(':');
        var client = new TcpClient(AddressFamily.InterNetwork) { NoDelay = true };
        client.Connect(IPAddress.Loopback, int.Parse(parts[0]));
        var stream = client.GetStream();
        var token = Encoding.UTF8.GetBytes(parts[1] + "\n");
        stream.Write(token, 0, token.Length);
        return stream;
    }
}
