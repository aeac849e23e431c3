using System.Threading.Tasks;

namespace Benchbook.Measuring;

/// <summary>Waits for the task that a benchmark or a fixture returns.</summary>
internal static class Waiting
{
    /// <summary>The method here that waits for a result of this type, or null if it is no task.</summary>
    public static MethodInfo? MethodFor(Type result)
    {
        if (typeof(Task).IsAssignableFrom(result)) return typeof(Waiting).GetMethod(nameof(ForTask));
        if (result == typeof(ValueTask)) return typeof(Waiting).GetMethod(nameof(ForValueTask));
        return result.IsGenericType && result.GetGenericTypeDefinition() == typeof(ValueTask<>)
            ? typeof(Waiting).GetMethod(nameof(ForValue))!.MakeGenericMethod(result.GetGenericArguments())
            : null;
    }

    // The empty twin of a benchmark returns null.
    public static void ForTask(Task? task) => task?.GetAwaiter().GetResult();

    // An unfinished ValueTask cannot be blocked on, and making a Task of a finished one would allocate.
    public static void ForValueTask(ValueTask task)
    {
        if (task.IsCompleted) task.GetAwaiter().GetResult();
        else ForTask(task.AsTask());
    }

    public static void ForValue<T>(ValueTask<T> task)
    {
        if (task.IsCompleted) task.GetAwaiter().GetResult();
        else ForTask(task.AsTask());
    }
}
