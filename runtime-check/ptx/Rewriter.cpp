#include "runtime-check/ptx/Rewriter.h"
#include "runtime-check/device/Embedded.h"
#include "runtime-check/ptx/Probes.h"
#include "runtime-check/ptx/Unsupported.h"
#include "runtime-check/report/Text.h"
#include <algorithm>
#include <ranges>

namespace ttidy::sanitizer {

using ptx::Statement;

namespace {

void replaceFirst(std::string &Text, std::string_view Old,
                  std::string_view New) {
  if (const size_t At = Text.find(Old); At != std::string::npos)
    Text.replace(At, Old.size(), New);
}

/// Adds an item to the list that follows From in Text, or makes that list.
void appendToList(std::string &Text, size_t From, const std::string &Item) {
  const size_t Open = Text.find_first_not_of(" \t\r\n", From);
  const size_t Close = Text.find(')', From);
  if (Open == std::string::npos || Text[Open] != '(' ||
      Close == std::string::npos)
    Text.insert(From, concat("(", Item, ")"));
  else if (trimmed(Text.substr(Open + 1, Close - Open - 1)).empty())
    Text.insert(Close, Item);
  else
    Text.insert(Close, ", " + Item);
}

class Rewriter {
public:
  Rewriter(const ptx::Module &M, const Kernel &K, const ptx::Rounding &Sums,
           const CopyOptions &Options)
      : M(M), K(K), Sums(Sums), Options(Options),
        IsBare(Options.How == Depth::Bare), IsFull(Options.How == Depth::Full) {
    if (IsBare)
      return;
    const size_t End = Options.Part ? Options.Part->EndSite : K.Sites.size();
    for (size_t I = Options.Part ? Options.Part->FirstSite : 0; I < End; ++I)
      SiteNumbers[K.Sites[I].Instruction] = I;
    for (size_t I = 0; I < K.Variables.size(); ++I)
      if (Options.Shared.contains(K.Variables[I]) &&
          M.Variables.at(K.Variables[I]).Where != ptx::Space::Other)
        TableSlots[K.Variables[I]] = I;
  }

  std::string run() {
    writePreamble();
    for (const std::string &Name : K.Functions)
      if (Name != K.Symbol)
        line(headerOf(M.Functions.at(Name)), ";");
    for (const std::string &Name : K.Functions)
      if (const ptx::Function &F = M.Functions.at(Name); F.IsDefined)
        writeFunction(F);
    return std::move(Out);
  }

private:
  template <typename... Parts> void line(const Parts &...All) {
    Out += concat(All..., "\n");
  }

  void writePreamble() {
    const unsigned Least =
        IsBare ? 0
        : Options.How == Depth::Ranged && Options.Device >= WarpReductions
            ? WarpReductions
            : 70;
    line(".version ", ptx::leadingNumber(M.Version) < 7 ? "7.0" : M.Version);
    line(".target ", ptx::leadingNumber(M.Target.substr(3)) < Least
                         ? concat("sm_", Least)
                         : M.Target);
    const std::string_view Hooks = HooksCode;
    line(!IsFull ? ".address_size 64"
                 : Hooks.substr(Hooks.find(".address_size")));
    line(".file 1 \"copy\"");
    if (!IsBare)
      line(".visible .const .align 8 .u64 ", AddressTable, "[",
           1 + K.Variables.size(), "];");
    for (const std::string &Name : K.References)
      line(M.Variables.at(Name).Declaration, M.Variables.at(Name).Initializer,
           ";");
    for (const std::string &Name : K.Variables)
      if (!TableSlots.contains(Name))
        writeVariable(M.Variables.at(Name));
  }

  void writeVariable(ptx::Variable V) {
    if (!IsBare && V.Where == ptx::Space::Constant)
      replaceFirst(V.Declaration, ".const", ".global");
    // A bare kernel must link without the rest of its program.
    if (IsBare && V.Where != ptx::Space::Other) {
      replaceFirst(V.Declaration, ".extern", "");
      if (!ptx::namesIn(V.Initializer).empty())
        V.Initializer.clear();
    }
    line(V.Declaration, V.Initializer, ";");
  }

  /// Launches may overlap, so each is told its own control block, and hands it
  /// on to the functions that it calls.
  bool takesControl(const ptx::Function &F) const {
    return F.IsDefined && IsFull;
  }

  std::string headerOf(const ptx::Function &F) const {
    std::string Header = F.Header;
    const std::vector<std::string_view> Names = ptx::namesIn(F.Header);
    const size_t List = std::ranges::find(Names, F.Name)->end() -
                        std::string_view(F.Header).begin();
    if (F.IsKernel && !IsBare)
      appendToList(Header, List,
                   concat(".param .align 8 .b8 ttidy_launch[",
                          IsFull ? sizeof(uint64_t)
                                 : sizeof(TallyHeader) +
                                       K.Channels.size() * sizeof(Guard),
                          "]"));
    else if (takesControl(F))
      appendToList(Header, List, ".reg .b64 %ttidy_control");
    return Header;
  }

  void passControl(Statement &Call) const {
    const size_t Callee = Call.Operands.at(0).starts_with('(') ? 1 : 0;
    const auto F = Callee < Call.Operands.size()
                       ? M.Functions.find(Call.Operands[Callee])
                       : M.Functions.end();
    if (F == M.Functions.end() || !takesControl(F->second))
      return;
    Call.Operands.resize(Callee + 2);
    appendToList(Call.Operands.back(), 0, "%ttidy_control");
  }

  void writeFunction(const ptx::Function &F) {
    line(headerOf(F), "\n{\n", Sums.declarations(F), ".loc 1 1 0");
    Tallying = F.IsKernel && !IsBare && !IsFull;
    if (!IsBare)
      Checks.declareRegisters();
    if (F.IsKernel && !IsBare)
      Checks.writeStart();
    for (const auto &[Name, Slot] : TableSlots)
      line(".reg .b64 %ttidy_global", Slot, ";\nld.const.u64 %ttidy_global",
           Slot, ", [", AddressTable, "+", Slot * 8, "];");
    for (const Statement &S : F.Body)
      if (Options.Part && S.IsInstruction &&
          !Options.Part->Instructions.contains(&S))
        writeProbe(S);
      else if (const std::optional<std::string> Text = Sums.textOf(S))
        line(*Text);
      else
        writeStatement(S);
    if (Tallying)
      Checks.writeEnd();
    line("}");
  }

  Statement redirected(Statement S) const {
    for (std::string &Operand : S.Operands)
      redirectGlobals(Operand);
    return S;
  }

  void writeProbe(const Statement &S) {
    if (const auto Site = SiteNumbers.find(&S); Site != SiteNumbers.end())
      Checks.writeBefore(redirected(S), Site->second);
  }

  void writeStatement(const Statement &Original) {
    writeProbe(Original);
    Statement S = redirected(Original);
    if (!IsBare && S.IsInstruction && S.has("const"))
      replaceFirst(S.Opcode, ".const",
                   S.mnemonic() == "ld" ? ".global.nc" : ".global");
    if (S.mnemonic() == "call" && !S.Operands.empty())
      passControl(S);
    if (Tallying && (S.mnemonic() == "ret" || S.mnemonic() == "exit" ||
                     (Options.Part && S.mnemonic() == "trap")))
      S = {S.Guard, "bra", {EndLabel}, true};
    line(S.text());
  }

  /// Replaces each shared variable by the register that has its address.
  void redirectGlobals(std::string &Operand) const {
    const std::string Before = Operand;
    const std::vector<std::string_view> Names = ptx::namesIn(Before);
    for (const std::string_view Name : std::views::reverse(Names)) {
      const auto Slot = TableSlots.find(Name);
      if (Slot == TableSlots.end())
        continue;
      Operand.replace(Name.begin() - std::string_view(Before).begin(),
                      Name.size(), concat("%ttidy_global", Slot->second));
    }
  }

  const ptx::Module &M;
  const Kernel &K;
  const ptx::Rounding &Sums;
  const CopyOptions &Options;
  const bool IsBare, IsFull;
  bool Tallying = false;
  std::map<const Statement *, size_t> SiteNumbers;
  std::map<std::string_view, size_t> TableSlots;

  std::string Out;
  Probes Checks{M, K, Options, Out};
};

} // namespace

std::string rewrite(const ptx::Module &M, const Kernel &K,
                    const ptx::Rounding &Sums, const CopyOptions &Options) {
  if (!K.Obstacle.empty())
    throw Unsupported(K.Obstacle);
  return Rewriter(M, K, Sums, Options).run();
}

} // namespace ttidy::sanitizer
