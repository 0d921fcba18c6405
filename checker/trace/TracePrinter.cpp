#include "checker/trace/TracePrinter.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include <bit>
#include <map>

namespace ttidy::analysis {
namespace {

using llvm::formatv;

constexpr unsigned DeepestShown = 3;

std::string show(Term Value, unsigned Depth);

std::string show(const Object *Of) {
  constexpr std::array Kinds = {
      "local",  "global",  "heap",     "pinned",  "managed", "device", "array",
      "shared", "unknown", "function", "binding", "handle",  "hidden"};
  if (!Of)
    return "null";
  if (Of->Global)
    return Of->Global->Name;
  return Kinds[static_cast<size_t>(Of->Kind)] +
         std::to_string(Of->Address ? Of->Address->Id : 0);
}

std::string show(Condition When, unsigned Depth) {
  if (!When->Variable)
    return When->Holds ? "true" : "false";
  if (Depth > DeepestShown)
    return "...";
  llvm::SmallVector<std::string> Ways;
  std::string Low;
  for (const Decision::Edge &Edge : When->Edges) {
    std::string High = Edge.High == Infinity ? "" : std::to_string(Edge.High);
    if (!Edge.Next->isFalse())
      Ways.push_back(formatv(
          "{0}..{1}{2}", Low, High,
          Edge.Next->isTrue() ? "" : " and " + show(Edge.Next, Depth + 1)));
    Low = Edge.High == Infinity ? "" : std::to_string(Edge.High + 1);
  }
  return show(When->Variable, Depth + 1) + " in {" + llvm::join(Ways, " | ") +
         "}";
}

std::string show(const Atom &Part, unsigned Depth) {
  constexpr std::array Functions = {
      "sum",  "product", "div", "mod",   "ratio", "and",      "or",  "xor",
      "pow2", "min",     "max", "floor", "sqrt",  "negative", "zero"};
  if (Part.Kind == AtomKind::Address)
    return "&" + show(Part.Target);
  if (Part.Kind == AtomKind::Constant)
    return std::to_string(std::bit_cast<double>(Part.Payload));
  if (Part.Kind < AtomKind::Select || Depth > DeepestShown)
    return formatv("{0}#{1}{2}{3}{4}{5}", Part.Name, Part.Id,
                   Part.has(Lost) ? "L" : "", Part.has(Foreign) ? "F" : "",
                   Part.has(Uninitialized) ? "U" : "",
                   Part.has(Data) ? "D" : "");
  std::string Operands =
      show(Part.Left, Depth + 1) + ", " + show(Part.Right, Depth + 1);
  if (Part.Kind == AtomKind::Select)
    return "select(" + show(Part.When, Depth + 1) + ", " + Operands + ")";
  return formatv("{0}({1})",
                 Functions[static_cast<size_t>(Part.Kind) -
                           static_cast<size_t>(AtomKind::Sum)],
                 Operands);
}

std::string show(Term Value, unsigned Depth) {
  if (!Value)
    return "-";
  llvm::SmallVector<std::string> Parts;
  for (const Monomial &Part : Value->Monomials) {
    llvm::SmallVector<std::string> Factors;
    if (Part.Coefficient != 1)
      Factors.push_back(std::to_string(Part.Coefficient));
    for (const Atom *Factor : Part.Factors)
      Factors.push_back(show(*Factor, Depth));
    Parts.push_back(llvm::join(Factors, "*"));
  }
  if (Value->Constant != 0 || Parts.empty())
    Parts.push_back(std::to_string(Value->Constant));
  return llvm::join(Parts, " + ");
}

std::string show(const Site *Where) {
  Place At = Where->place();
  return formatv("{0}:{1}", llvm::sys::path::filename(At.File), At.Line);
}

std::string show(const Launch &In) {
  constexpr std::array Kinds = {"load",          "ldg",   "fetch",
                                "surface read",  "store", "atomic",
                                "surface write", "escape"};
  std::string Text =
      formatv("launch {0} on stream {1}", In.Kernel ? In.Kernel->Name : "?",
              toString(In.Stream));
  for (const Access &Each : In.Accesses)
    Text += formatv("\n  {0} {1} {2} [{3}] through {4}", show(Each.Where),
                    Kinds[static_cast<size_t>(Each.Kind)], show(Each.Memory),
                    toString(Each.Offset), toString(Each.Through.Sym));
  for (const MovedPointer &Each : In.Moved)
    Text +=
        formatv("\n  '{0}' has moved to {1}", Each.Spelling, show(Each.Now.In));
  return Text;
}

} // namespace

std::string toString(Term Value) { return show(Value, 0); }
std::string toString(Condition When) { return show(When, 0); }

std::string toString(const Trace &Run) {
  constexpr std::array Means = {"copy", "fill", "host access", "unknown code",
                                "computation"};
  constexpr std::array Waits = {"wait for all",           "wait for stream",
                                "wait for event",         "record event",
                                "stream waits for event", "work on stream"};
  std::map<unsigned, std::string> Lines;
  auto Add = [&](const Event &Each, const std::string &Text) {
    Lines[Each.Time] = show(Each.Where) + " " + Text + "\n";
    if (!Each.When->isTrue())
      Lines[Each.Time] += "  when " + toString(Each.When) + "\n";
  };
  for (const Allocation &Each : Run.Allocations)
    Add(Each,
        formatv("allocate {0} of {1}", show(Each.Memory), toString(Each.Size)));
  for (const Binding &Each : Run.Bindings)
    Add(Each,
        formatv("bind '{0}' as {1} to {2} [{3}]", Each.Handle->Name,
                show(Each.Handle), show(Each.Memory), toString(Each.Offset)));
  for (const Release &Each : Run.Releases)
    Add(Each, "release " + show(Each.What));
  for (const Transfer &Each : Run.Transfers)
    Add(Each, formatv("{0} to {1} from {2} on stream {3}", Means[Each.How],
                      show(Each.To), show(Each.From), toString(Each.Stream)));
  for (const Ordering &Each : Run.Orderings)
    Add(Each, formatv("{0} {1} {2}", Waits[Each.What], toString(Each.Stream),
                      toString(Each.Marker)));
  for (const Launch &Each : Run.Launches)
    Add(Each, show(Each));
  for (const Event &Each : Run.Gaps)
    Add(Each, "gap");
  return formatv("run of {0}: {1} steps\n", Run.Entry, Run.Steps).str() +
         llvm::join(llvm::make_second_range(Lines), "");
}

} // namespace ttidy::analysis
