namespace Perfolizer.Horology
{
    public readonly struct TimeInterval(double nanoseconds)
    {
        public static readonly TimeInterval
            Nanosecond = new(1), Microsecond = new(1e3), Millisecond = new(1e6), Second = new(1e9);

        public double Nanoseconds => nanoseconds;

        public static TimeInterval FromNanoseconds(double value) => Nanosecond * value;
        public static TimeInterval FromMicroseconds(double value) => Microsecond * value;
        public static TimeInterval FromMilliseconds(double value) => Millisecond * value;
        public static TimeInterval FromSeconds(double value) => Second * value;
        public static TimeInterval operator *(TimeInterval interval, double times) => new(interval.Nanoseconds * times);
        public static TimeInterval operator *(double times, TimeInterval interval) => interval * times;

        public double ToMilliseconds() => nanoseconds / 1e6;
    }

    public enum TimeUnit { Nanosecond, Microsecond, Millisecond, Second }
}

namespace Perfolizer.Mathematics.OutlierDetection
{
    public enum OutlierMode
    {
        DontRemove, RemoveUpper, RemoveLower, RemoveAll,
        None = DontRemove, OnlyUpper = RemoveUpper, OnlyLower = RemoveLower, All = RemoveAll,
    }
}
