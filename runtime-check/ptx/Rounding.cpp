#include "runtime-check/ptx/Rounding.h"
#include "runtime-check/ptx/Unsupported.h"
#include "runtime-check/report/Text.h"
#include <algorithm>
#include <unordered_map>
#include <utility>

namespace ttidy::sanitizer::ptx {

/// The line of every statement that is no sum or product.
static constexpr unsigned OtherLine = 1;

/// Such as "f32"; empty if S is no floating-point instruction.
static std::string_view floatTypeOf(const Statement &S) {
  for (const std::string_view Type :
       {"f32", "f64", "f16", "f16x2", "bf16", "bf16x2", "f32x2"})
    if (S.IsInstruction && S.has(Type))
      return Type;
  return {};
}

static bool isLoose(const Statement &S, std::string_view Mnemonic) {
  return S.mnemonic() == Mnemonic && S.Operands.size() == 3 &&
         !floatTypeOf(S).empty() && !S.has("rn") && !S.has("rz") &&
         !S.has("rm") && !S.has("rp");
}

static bool isLooseSum(const Statement &S) {
  return isLoose(S, "add") || isLoose(S, "sub");
}

/// An approximate quotient is a product with a reciprocal.
static bool isLooseProduct(const Statement &S) {
  return isLoose(S, "mul") || isLoose(S, "div");
}

namespace {

/// Traces operands back through moves and negations.
class Tracer {
public:
  Tracer(const Function &F, bool IsLeafKernel)
      : Body(F.Body), IsLeafKernel(IsLeafKernel) {
    for (size_t At = 0, Block = 0; At < Body.size(); ++At) {
      Blocks.push_back(Block += Body[At].endsBlock());
      if (Body[At].writesRegister())
        for (const std::string_view Name : namesIn(Body[At].Operands[0]))
          Assignments[Name].push_back(At);
    }
    for (size_t At = 0; At < Body.size(); ++At)
      Values.push_back(Body[At].writesRegister() ? numberValue(At) : 0);
  }

  /// Equal for statements that are written alike, back to their inputs.
  size_t valueOf(size_t At) const { return Values[At]; }

  std::optional<Rounding::Factor> factorOf(size_t At, size_t Operand) const {
    constexpr unsigned LongestChain = 16;
    bool IsNegated = false;
    for (unsigned Step = 0; Step < LongestChain; ++Step, Operand = 1) {
      const std::optional<size_t> From = source(At, Body[At].Operands[Operand]);
      if (!From)
        break;
      const Statement &S = Body[At = *From];
      if (isLooseProduct(S) && !S.has("sat"))
        return Rounding::Factor{&S, IsNegated};
      if ((S.mnemonic() != "mov" && S.mnemonic() != "neg") ||
          S.Operands[0].starts_with('{'))
        break;
      IsNegated ^= S.mnemonic() == "neg";
    }
    return std::nullopt;
  }

  /// Errs towards yes: the assembler also sees through calls and the stack.
  bool mayBeProduct(std::string_view Operand) const {
    std::vector<std::string_view> Open = namesIn(Operand);
    std::set<std::string_view> Seen;
    while (!Open.empty()) {
      const auto Found = Assignments.find(Open.back());
      Open.pop_back();
      if (Found == Assignments.end() || !Seen.insert(Found->first).second)
        continue;
      for (const size_t At : Found->second) {
        const Statement &S = Body[At];
        const std::string_view Op = S.mnemonic();
        if (isLooseProduct(S) ||
            (Op == "ld" && !S.has("global") && !S.has("const") &&
             !(S.has("param") && IsLeafKernel)))
          return true;
        if (Op == "mov" || Op == "neg" || Op == "abs" || Op == "selp")
          for (size_t I = 1; I < S.Operands.size(); ++I)
            std::ranges::copy(namesIn(S.Operands[I]), std::back_inserter(Open));
      }
    }
    return false;
  }

private:
  size_t numberValue(size_t At) const {
    const Statement &S = Body[At];
    std::string Text = S.Opcode;
    for (size_t I = 1; I < S.Operands.size(); ++I) {
      std::string Operand = S.Operands[I];
      for (const std::string_view Name : namesIn(S.Operands[I]))
        if (const std::optional<size_t> From = source(At, Name);
            From && *From < At) {
          if (S.mnemonic() == "mov" && Name == Operand)
            return Values[*From];
          Operand.replace(Operand.find(Name), Name.size(),
                          concat(Values[*From]));
        }
      Text += concat(",", Operand);
    }
    return std::hash<std::string>()(Text);
  }

  /// The one assignment that the statement at At can see.
  std::optional<size_t> source(size_t At, std::string_view Name) const {
    const auto Found = Assignments.find(Name);
    if (Found == Assignments.end())
      return std::nullopt;
    const std::vector<size_t> &All = Found->second;
    const auto Later = std::ranges::lower_bound(All, At);
    const bool InBlock =
        Later != All.begin() && Blocks[Later[-1]] == Blocks[At];
    const size_t From = InBlock ? Later[-1] : All[0];
    if ((!InBlock && All.size() > 1) || !Body[From].Guard.empty())
      return std::nullopt;
    return From;
  }

  const std::vector<Statement> &Body;
  const bool IsLeafKernel;
  std::vector<size_t> Blocks, Values;
  std::unordered_map<std::string_view, std::vector<size_t>> Assignments;
};

} // namespace

Rounding::Rounding(const Module &M, const Kernel &K)
    : M(M), HasCallees(K.Functions.size() > 1) {
  for (const std::string &Name : K.Functions) {
    const Function &F = M.Functions.at(Name);
    const Tracer Trace(F, !HasCallees);
    for (size_t At = 0; At < F.Body.size(); ++At) {
      const Statement &S = F.Body[At];
      if (isLooseSum(S) || isLooseProduct(S))
        Lines.emplace(&S, OtherLine + 1 + Lines.size());
      if (isLooseSum(S))
        Sums.push_back({&F,
                        &S,
                        {Trace.factorOf(At, 1), Trace.factorOf(At, 2)},
                        Trace.valueOf(At),
                        Trace.mayBeProduct(S.Operands[1]) ||
                            Trace.mayBeProduct(S.Operands[2])});
    }
  }
}

Emitted Rounding::emitted(const Arithmetic &In, const Statement *S) const {
  const auto Found = In.find(Lines.at(S));
  return Found == In.end() ? Emitted() : Found->second;
}

bool Rounding::isKept(const Arithmetic &In, const Sum &S, size_t Side) const {
  if (!S.Sides[Side])
    return false;
  // A doubling becomes a sum.
  const Emitted E = emitted(In, S.Sides[Side]->Product);
  return E.Products || E.Sums;
}

void Rounding::round(Sum &S) {
  Statement Rounded = *S.Made;
  Rounded.Opcode.insert(Rounded.mnemonic().size(), ".rn");
  Replacements[S.Made] = Rounded.text();
  S.IsSpelled = true;
}

void Rounding::forbidFusing() {
  for (Sum &S : Sums)
    round(S);
}

void Rounding::fuse(Sum &S, size_t Side) {
  const auto [Product, IsNegated] = *S.Sides[Side];
  const Statement &Made = *S.Made;
  const std::string_view Type = floatTypeOf(Made);
  const std::string_view Bits = Type == "f64" || Type == "f32x2" ? ".b64"
                                : Type.ends_with("16")           ? ".b16"
                                                                 : ".b32";
  // The factors are kept, since their registers may change before the sum.
  const std::string Kept = concat("%ttidy_factor", Lines.at(Product), "_");
  if (!Replacements.contains(Product)) {
    Declarations[S.In] += concat(".reg ", Bits, " ", Kept, "<4>;\n");
    Replacements[Product] = concat(
        "mov", Bits, " ", Kept, "0, ", Product->Operands[1], ";\nmov", Bits,
        " ", Kept, "1, ", Product->Operands[2], ";\n", Product->text());
  }

  std::string &Text = Replacements[&Made];
  const auto Negate = [&](std::string &Operand, const std::string &Into) {
    Text += concat("neg.", Type, " ", Into, ", ", Operand, ";\n");
    Operand = Into;
  };
  if (Product->mnemonic() == "div") {
    // PTX has no fused form of it, so it is repeated where the assembler will
    // fuse it again, which verify() then sees.
    Statement Again = Made;
    Again.Operands[1 + Side] = Kept + "2";
    Text = concat(".loc 1 ", Lines.at(Product), " 0\n", Product->Opcode, " ",
                  Kept, "2, ", Kept, "0, ", Kept, "1;\n.loc 1 ",
                  Lines.at(&Made), " 0\n");
    if (IsNegated)
      Negate(Again.Operands[1 + Side], Kept + "3");
    Text += Again.text();
    return;
  }
  Statement Fused{
      Made.Guard,
      concat("fma.rn", Made.Opcode.substr(3)),
      {Made.Operands[0], Kept + "0", Kept + "1", Made.Operands[2 - Side]},
      true};
  const bool Subtracts = Made.mnemonic() == "sub";
  if (IsNegated != (Subtracts && Side == 1))
    Negate(Fused.Operands[1], Kept + "2");
  if (Subtracts && Side == 0)
    Negate(Fused.Operands[3], Kept + "3");
  Text += Fused.text();
  S.IsSpelled = true;
}

std::optional<size_t> Rounding::fusedSide(const Sum &S) const {
  const std::set<unsigned> Addends = emitted(Reference, S.Made).Addends;
  const auto IsCandidate = [&](size_t Side) {
    const std::optional<Factor> &F = S.Sides[Side];
    return F && floatTypeOf(*F->Product) == floatTypeOf(*S.Made) &&
           F->Product->has("ftz") == S.Made->has("ftz") &&
           !Addends.contains(Lines.at(F->Product));
  };
  if (IsCandidate(0) != IsCandidate(1))
    return IsCandidate(0) ? 0 : 1;
  if (IsCandidate(0) && isKept(Reference, S, 0) != isKept(Reference, S, 1))
    return isKept(Reference, S, 0) ? 1 : 0;
  return std::nullopt;
}

std::optional<Arithmetic>
Rounding::relabel(const PtxArithmetic &Running) const {
  if (HasCallees)
    return std::nullopt;
  std::map<unsigned, unsigned> Labels;
  for (const auto &[S, Label] : Lines) {
    const std::string_view Text =
        S->Line <= Running.Text.size() ? Running.Text[S->Line - 1] : "";
    if (!contains(Text, S->Opcode) || !contains(Text, S->Operands[0]) ||
        std::ranges::count(Text, ';') != 1)
      return std::nullopt;
    Labels[S->Line] = Label;
  }
  Arithmetic Relabelled;
  for (const auto &[Line, Made] : Running.ByLine) {
    if (!Labels.contains(Line))
      continue;
    Emitted &New =
        Relabelled[Labels[Line]] = {Made.Sums, Made.Products, Made.Fused};
    for (const unsigned Addend : Made.Addends)
      if (Labels.contains(Addend))
        New.Addends.insert(Labels[Addend]);
  }
  return Relabelled;
}

void Rounding::imitate(Arithmetic Original) {
  Reference = std::move(Original);
  const auto HasCode = [&](const Sum &S) {
    return Reference.contains(Lines.at(S.Made));
  };
  // The assembler computes equal sums once.
  std::multimap<size_t, const Sum *> ByValue;
  for (const Sum &S : Sums)
    if (HasCode(S))
      ByValue.emplace(S.Value, &S);
  for (Sum &S : Sums) {
    S.Model = HasCode(S) || ByValue.count(S.Value) != 1
                  ? &S
                  : ByValue.find(S.Value)->second;
    const Emitted E = emitted(Reference, S.Model->Made);
    if (!E.Fused && (E.Sums || !S.MayTakeProduct))
      round(S);
    else if (const std::optional<size_t> Side = fusedSide(*S.Model);
             Side && S.Sides[*Side] && E.Fused && !E.Sums)
      fuse(S, *Side);
  }
}

bool Rounding::isAlike(const Sum &S, const Arithmetic &Copy) const {
  const Emitted Was = emitted(Reference, S.Model->Made);
  const Emitted Is = emitted(Copy, S.Made);
  if (S.IsSpelled)
    return Was.Fused ? Is.Fused || !Is.Sums : Is.Sums || !Is.Fused;
  if (Was.Sums && Was.Fused)
    return Is.Sums == Was.Sums && Is.Fused == Was.Fused;
  const auto KeepsAlike = [&](size_t Side) {
    return isKept(Reference, S, Side) == isKept(Copy, S, Side);
  };
  return !Is.Sums == !Was.Sums && !Is.Fused == !Was.Fused &&
         (!S.Sides[0] || !S.Sides[1] || (KeepsAlike(0) && KeepsAlike(1)));
}

void Rounding::verify(const Arithmetic &Copy, const Scout *Part) const {
  for (const Sum &S : Sums) {
    if ((Part && !Part->Instructions.contains(S.Made)) || isAlike(S, Copy))
      continue;
    const Frame At = M.sourceOf(*S.Made);
    throw Unsupported(
        concat("a checked copy might round a sum differently",
               At.Line ? concat(", in line ", At.Line) : "",
               ". For an exact answer, build it with --fmad=false"));
  }
}

std::string Rounding::declarations(const Function &F) const {
  const auto Found = Declarations.find(&F);
  return Found == Declarations.end() ? "" : Found->second;
}

std::optional<std::string> Rounding::textOf(const Statement &S) const {
  const auto Line = Lines.find(&S);
  if (Line == Lines.end())
    return std::nullopt;
  const auto New = Replacements.find(&S);
  return concat(".loc 1 ", Line->second, " 0\n",
                New == Replacements.end() ? S.text() : New->second, "\n.loc 1 ",
                OtherLine, " 0");
}

} // namespace ttidy::sanitizer::ptx
