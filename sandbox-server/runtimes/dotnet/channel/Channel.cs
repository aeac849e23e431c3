using System;
using System.IO;
using System.Net;
using System.Net.Sockets;
using System.Text;

namespace Benchbook;

/// <summary>The line to the runner: commands in, JSON messages out. See runner/guest-messages.ts.</summary>
internal static class Channel
{
    private const int JailDescriptor = 3;

    private static readonly Stream Line = Environment.GetEnvironmentVariable("BENCHBOOK_CHANNEL") is { } address
        ? Connect(address)
        : new DescriptorStream(JailDescriptor);

    private static readonly StreamReader Commands = new(Line, Encoding.UTF8, false, 16 * 1024);

    /// <summary>The next command's fields, or null once the runner has hung up.</summary>
    public static string[]? Receive() => Commands.ReadLine()?.Split('\t');

    public static Json Hello() => new() { ["type"] = "hello", ["cpus"] = Environment.ProcessorCount };

    public static void Reply(object body) => Send(new Json { ["type"] = "reply", ["body"] = body });

    public static void Send(Json message) => Send(Encode(message));

    public static byte[] Encode(Json message) => Encoding.UTF8.GetBytes(message + "\n");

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
