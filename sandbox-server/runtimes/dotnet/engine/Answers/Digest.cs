using System.Collections;
using System.Diagnostics;

namespace Benchbook.Answers;

/// <summary>A hash of a whole value, equal for equal answers on every runtime.</summary>
/// <param name="Shape">Values of different shapes, such as a set and a list, may still be the same answer.</param>
/// <param name="HasRoundedParts">Equal answers may then have different hashes.</param>
internal sealed record Digest(string Shape, ulong Hash, bool HasRoundedParts)
{
    /// <summary>Null for a value that has an opaque part, or is too deep or too large.</summary>
    public static Digest? Of(object? value, Forms forms)
    {
        var hasher = new Hasher(forms);
        var hash = hasher.Hash(value, 0);
        if (hasher.HasGivenUp) return null;
        var shape = ShapeOf(forms.Of(value), forms, 0) + $"+{(uint)hasher.HashOfKinds():x8}";
        // Only an equal value then has the same shape.
        if (hasher.HasLooseParts) shape = $"{hash:x16}+{(uint)hasher.HashOfKinds():x8}";
        return new(shape, hash, hasher.HasRoundedParts);
    }

    public override string ToString() => $"{Shape}:{Hash:x16}";

    private static string ShapeOf(Form form, Forms forms, int depth)
    {
        const int DeepestShape = 3;
        if (form.Kind == Kind.Text) return "list";
        if (form.Kind == Kind.Fields)
            return form.Variant is null ? $"fields{((ICollection)form.Parts).Count}" : "object";
        if (form.Kind is not (Kind.List or Kind.Set or Kind.Map)) return "value";
        var shape = form.Kind.ToString().ToLowerInvariant();
        if (form.Kind == Kind.List && depth < DeepestShape)
        {
            var inner = ShapeOf(forms.Of(form.Parts.Cast<object?>().FirstOrDefault()), forms, depth + 1);
            if (inner != "value") return $"{shape}-{inner}";
        }
        return shape;
    }

    private sealed class Hasher(Forms forms)
    {
        private const int MostDepth = 1000, MostMilliseconds = 200, PartsBetweenClockReadings = 4096;
        private const ulong Letter = 0xA4093822299F31D0;

        /// <summary>All that another method could hold in another way, and still give the same answer.</summary>
        private readonly HashSet<string> kinds = [];
        private readonly Stopwatch clock = Stopwatch.StartNew();
        private int parts;

        public bool HasGivenUp { get; private set; }
        public bool HasRoundedParts { get; private set; }
        public bool HasLooseParts { get; private set; }

        public ulong HashOfKinds() => kinds.Aggregate(0UL, (sum, kind) => sum + HashText(Kind.Word, kind));

        public ulong Hash(object? value, int depth)
        {
            HasGivenUp |= depth > MostDepth
                || (++parts % PartsBetweenClockReadings == 0 && clock.ElapsedMilliseconds > MostMilliseconds);
            if (HasGivenUp) return 0;
            if (value is int small) return (ulong)small;

            var form = forms.Of(value);
            var hash = (ulong)form.Kind;
            var isUnordered = form.Kind is Kind.Set or Kind.Map;
            if (isUnordered && depth > 0) kinds.Add("set");
            // Bytes or a number may stand for the same text.
            if (value is char ? depth <= 1 : form.Kind == Kind.Text && depth == 0) kinds.Add("text");
            if (value is char letter) return Letter + letter;
            if (form.Variant is { } variant)
            {
                kinds.Add(variant.Family);
                HasLooseParts |= variant.IsLoose;
                hash = HashText(form.Kind, variant.Name);
            }
            switch (form.Kind)
            {
                case Kind.Opaque:
                    HasGivenUp = true;
                    return 0;
                case Kind.Number:
                    HasRoundedParts |= depth > 0 && Numbers.MayBeRounded(form.Content!);
                    return (ulong?)Numbers.AsLong(form.Content!) ?? HashText(Kind.Number, Numbers.Key(form.Content!));
                case Kind.Text or Kind.Word:
                    return HashText(form.Kind == Kind.Text ? Kind.List : Kind.Word, (string)form.Content!);
                case Kind.Null:
                    return Mix(hash, 0);
            }

            // The commonest large values, without a box for each element.
            var type = value!.GetType();
            if (type == typeof(int[])) foreach (var item in (int[])value) hash = Mix(hash, (ulong)item);
            else if (type == typeof(long[])) foreach (var item in (long[])value) hash = Mix(hash, (ulong)item);
            else if (type == typeof(byte[])) foreach (var item in (byte[])value) hash = Mix(hash, item);
            else
            {
                foreach (var part in form.Parts)
                {
                    var own = Hash(part, depth + 1);
                    hash = isUnordered ? hash + Mix(0, own) : Mix(hash, own);
                    if (HasGivenUp) break;
                }
            }
            return Mix(hash, (ulong)form.Kind);
        }

        private static ulong HashText(Kind kind, string text)
        {
            var hash = (ulong)kind;
            foreach (var letter in text) hash = Mix(hash, Letter + letter);
            return Mix(hash, (ulong)kind);
        }

        /// <summary>Each step can be undone, so two lists that differ in one number never collide.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private static ulong Mix(ulong hash, ulong part)
        {
            const ulong GoldenRatio = 0x9E3779B97F4A7C15;
            hash = ((hash + 1) * GoldenRatio ^ part) * GoldenRatio;
            hash = (hash ^ (hash >> 32)) * GoldenRatio;
            return hash ^ (hash >> 29);
        }
    }
}
