title: A thousand square roots
question: How long does Math.Sqrt take?
runtime: dotnet-10
inspect: true
