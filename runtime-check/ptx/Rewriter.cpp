#include "runtime-check/ptx/Rewriter.h"
#include "runtime-check/device/Embedded.h"
#include "runtime-check/ptx/Flow.h"
#include "runtime-check/ptx/Rounding.h"
#include "runtime-check/ptx/Unsupported.h"
#include "runtime-check/report/Text.h"
#include <algorithm>
#include <cstddef>
#include <ranges>
#include <span>

namespace ttidy::sanitizer {

using ptx::Statement;

namespace {

constexpr const char *Scratch =
    ".reg .pred %ttidy_p;\n"
    ".reg .b32 %ttidy_size, %ttidy_t, %ttidy_u, %ttidy_c<5>;\n"
    ".reg .b64 %ttidy_value, %ttidy_low, %ttidy_high;";
/// The registers that a hook is passed, and their bits.
constexpr std::pair<int, const char *> Inputs[] = {
    {64, "%ttidy_value"}, {32, "%ttidy_size"}, {32, "%ttidy_c0"},
    {32, "%ttidy_c1"},    {32, "%ttidy_c2"},   {32, "%ttidy_c3"},
    {32, "%ttidy_c4"}};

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
  Rewriter(const ptx::Module &M, const Kernel &K,
           const std::set<std::string> &Shared, Depth How, bool Fuses)
      : M(M), K(K), IsLight(How == Depth::Light), IsFull(How == Depth::Full),
        Fuses(Fuses), SpellsOut(!Fuses || IsFull || How == Depth::BareAsFull) {
    for (size_t I = 0; (IsLight || IsFull) && I < K.Sites.size(); ++I)
      SiteNumbers[K.Sites[I].Instruction] = I;
    for (size_t I = 0; I < K.Variables.size(); ++I)
      if (Shared.contains(K.Variables[I]) &&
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
    // The hooks need PTX 7 and sm_70.
    line(".version ", ptx::leadingNumber(M.Version) < 7 ? "7.0" : M.Version);
    line(".target ",
         ptx::leadingNumber(M.Target.substr(3)) < 70 ? "sm_70" : M.Target);
    const std::string_view Hooks = HooksPtx;
    line(!IsFull ? ".address_size 64"
                 : Hooks.substr(Hooks.find(".address_size")));
    line(".visible .const .align 8 .u64 ", AddressTable, "[",
         1 + K.Variables.size(), "];");
    for (const std::string &Name : K.References)
      line(M.Variables.at(Name).Declaration, M.Variables.at(Name).Initializer,
           ";");
    for (const std::string &Name : K.Variables) {
      ptx::Variable V = M.Variables.at(Name);
      if (V.Where == ptx::Space::Constant)
        replaceFirst(V.Declaration, ".const", ".global");
      if (!TableSlots.contains(Name))
        line(V.Declaration, V.Initializer, ";");
    }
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
    const size_t Guards = IsLight ? K.Channels.size() : 0;
    if (F.IsKernel)
      appendToList(Header, List,
                   concat(".param .align 8 .b8 ttidy_launch[",
                          8 + Guards * sizeof(Guard), "]"));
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
    line(headerOf(F), "\n{");
    Tallying = IsLight && F.IsKernel;
    if (F.IsKernel)
      line(".reg .b64 %ttidy_control;\n"
           "ld.param.u64 %ttidy_control, [ttidy_launch];");
    for (unsigned Word = 0; Tallying && Word < tallyWords(); ++Word)
      line(".reg .b32 %ttidy_met", Word, ";\nmov.b32 %ttidy_met", Word,
           Word ? ", 0;" : ", 1;");
    if (F.IsKernel && IsFull)
      writeMark();
    const bool HasChoice = ptx::mayFuse(F);
    const ptx::Fusions Chosen = HasChoice && Fuses && SpellsOut
                                    ? ptx::predictFusions(F)
                                    : ptx::Fusions();
    Out += Chosen.Declarations;
    for (const Statement &S : F.Body)
      if (const auto Fused = Chosen.Replacements.find(&S);
          Fused != Chosen.Replacements.end())
        line(Fused->second);
      else
        writeStatement(S);
    if (Tallying)
      writeEnd();
    line("}");
  }

  void writeStatement(const Statement &Original) {
    Statement S = Original;
    std::string Loads;
    for (std::string &Operand : S.Operands)
      redirectGlobals(Operand, Loads);
    if (!Loads.empty())
      line("{\n", Loads);
    if (const auto Site = SiteNumbers.find(&Original);
        Site != SiteNumbers.end()) {
      if (IsLight)
        writeTally(S, K.Sites[Site->second]);
      else
        writeCheck(S, Site->second);
    }
    if (S.IsInstruction && S.has("const"))
      replaceFirst(S.Opcode, ".const", ".global");
    if (SpellsOut)
      ptx::forbidFusing(S);
    if (S.mnemonic() == "call" && !S.Operands.empty())
      passControl(S);
    if (Tallying && (S.mnemonic() == "ret" || S.mnemonic() == "exit"))
      S = {S.Guard, "bra", {"$ttidy_end"}, true};
    line(S.text());
    if (!Loads.empty())
      line("}");
  }

  /// Replaces each shared variable by a register that Loads fills.
  void redirectGlobals(std::string &Operand, std::string &Loads) {
    const std::string Before = Operand;
    const std::vector<std::string_view> Names = ptx::namesIn(Before);
    for (const std::string_view Name : std::views::reverse(Names)) {
      const auto Slot = TableSlots.find(Name);
      if (Slot == TableSlots.end())
        continue;
      const std::string Register = concat("%ttidy_global", Temporaries++);
      Loads += concat(".reg .b64 ", Register, ";\nld.const.u64 ", Register,
                      ", [", AddressTable, "+", Slot->second * 8, "];\n");
      Operand.replace(Name.begin() - std::string_view(Before).begin(),
                      Name.size(), Register);
    }
  }

  static std::vector<std::string> addressOf(const Statement &S) {
    return ptx::splitList(ptx::unwrapped(*S.address()));
  }

  unsigned tallyWords() const {
    return K.Channels.size() / ChannelsPerWord + 1;
  }

  /// Has no branch, which would make each fetch wait for the one before.
  void writeTally(const Statement &S, const Site &Checked) {
    const size_t Own = 8 + Checked.Channel * sizeof(Guard);
    const uint32_t Lowest =
        1U << (Checked.Channel + 1) % ChannelsPerWord * BandCount;
    line("{\n", Scratch, "\nmov.b32 %ttidy_u, ", Lowest, ";");
    if (Checked.usesHandle()) {
      computeCoordinates(Checked,
                         ptx::splitList(ptx::unwrapped(addressOf(S).back())));
      for (unsigned Band = 1; Band < BandCount; ++Band)
        line("ld.param.u32 %ttidy_t, [ttidy_launch+", Own + (Band - 1) * 4,
             "];\n",
             "setp.ge.u32 %ttidy_p, %ttidy_size, %ttidy_t;\n"
             "selp.b32 %ttidy_u, ",
             Lowest << Band, ", %ttidy_u, %ttidy_p;");
    } else {
      computeAddress(addressOf(S)[0]);
      line("ld.param.u64 %ttidy_low, [ttidy_launch+", Own, "];\n",
           "ld.param.u64 %ttidy_high, [ttidy_launch+", Own + 8, "];\n",
           "sub.u64 %ttidy_value, %ttidy_value, %ttidy_low;\n"
           "setp.ge.u64 %ttidy_p, %ttidy_value, %ttidy_high;\n"
           "selp.b32 %ttidy_u, ",
           Lowest << 1, ", %ttidy_u, %ttidy_p;");
    }
    const std::string Met =
        concat("%ttidy_met", (Checked.Channel + 1) / ChannelsPerWord);
    line(Statement{S.Guard, "or.b32", {Met, Met, "%ttidy_u"}, true}.text(),
         "\n}");
  }

  void writeMark() {
    line("{\n", Scratch, "\nmov.b32 %ttidy_u, 0;");
    for (const char *Index :
         {"tid.x", "tid.y", "tid.z", "ctaid.x", "ctaid.y", "ctaid.z"})
      line("mov.u32 %ttidy_t, %", Index,
           ";\nor.b32 %ttidy_u, %ttidy_u, %ttidy_t;");
    line("setp.eq.u32 %ttidy_p, %ttidy_u, 0;\n",
         "@%ttidy_p st.global.u64 [%ttidy_control+", offsetof(Control, Ran),
         "], 1;\n}");
  }

  void writeEnd() {
    line("$ttidy_end:\n", Scratch,
         "\nmov.u32 %ttidy_t, %smid;\nand.b32 %ttidy_t, %ttidy_t, ",
         Tallies::Count - 1, ";\n", "mad.wide.u32 %ttidy_control, %ttidy_t, ",
         WordsPerTally * 4, ", %ttidy_control;");
    for (unsigned Word = 0; Word < tallyWords(); ++Word)
      line("ld.global.ca.u32 %ttidy_t, [%ttidy_control+", Word * 4, "];\n",
           "or.b32 %ttidy_u, %ttidy_t, %ttidy_met", Word, ";\n",
           "setp.ne.u32 %ttidy_p, %ttidy_t, %ttidy_u;\n",
           "@%ttidy_p red.global.or.b32 [%ttidy_control+", Word * 4,
           "], %ttidy_u;");
    line("ret;");
  }

  void computeInputs(const Statement &S, const Site &Checked) {
    const std::vector<std::string> Address = addressOf(S);
    if (Checked.usesHandle()) {
      computeKey(Checked, Address[0]);
      computeCoordinates(Checked,
                         ptx::splitList(ptx::unwrapped(Address.back())));
      const bool HasLevel = S.has("level") && S.Operands.size() > 2;
      line("mov.b32 %ttidy_c4, ", HasLevel ? S.Operands[2] : "0", ";");
      return;
    }
    computeAddress(Address[0]);
    line("mov.b32 %ttidy_size, ",
         S.has("bulk") ? S.Operands[2] : concat(Checked.Code.Bytes), ";");
    if (!Checked.Rows)
      return;
    // Each lane answers for one row of the warp's matrix.
    const unsigned Element = ptx::accessBytes(S);
    line("mov.u32 %ttidy_t, %laneid;\nmul.lo.u32 %ttidy_u, %ttidy_t, ",
         S.Operands.size() > 2 ? S.Operands[2]
                               : concat(Checked.Code.Bytes / Element),
         ";\nmad.wide.u32 %ttidy_value, %ttidy_u, ", Element,
         ", %ttidy_value;\nsetp.lt.u32 %ttidy_p, %ttidy_t, ", Checked.Rows,
         ";\nselp.b64 %ttidy_value, %ttidy_value, 0, %ttidy_p;");
  }

  /// The check stands before the access, which may kill the launch.
  void writeCheck(const Statement &S, size_t Number) {
    const Site &Checked = K.Sites[Number];
    const std::string &Condition = S.Guard;
    line("{\n", Scratch);
    const std::string Done = concat("$ttidy_quiet", Number);
    if (!Condition.empty())
      line(Condition[0] == '!' ? "@" + Condition.substr(1) : "@!" + Condition,
           " bra ", Done, ";");
    computeInputs(S, Checked);
    line("ld.global.v2.u64 {%ttidy_low, %ttidy_high}, [%ttidy_control+",
         sizeof(Control) + Number * sizeof(Quiet), "];");
    if (Checked.usesHandle())
      line("mov.b64 {%ttidy_t, %ttidy_u}, %ttidy_high;\n"
           "sub.u32 %ttidy_t, %ttidy_size, %ttidy_t;\n"
           "setp.lt.u32 %ttidy_p, %ttidy_t, %ttidy_u;\n"
           "setp.eq.and.u64 %ttidy_p, %ttidy_value, %ttidy_low, %ttidy_p;");
    else
      line("sub.u64 %ttidy_low, %ttidy_value, %ttidy_low;\n"
           "setp.lt.u64 %ttidy_p, %ttidy_low, %ttidy_high;");
    line("@%ttidy_p bra ", Done, ";");
    writeCall(Checked, Number);
    line(Done, ":");
    if (Checked.Rows)
      line(Statement{Condition, "bar.warp.sync", {"-1"}, true}.text());
    line("}");
  }

  void writeCall(const Site &Checked, size_t Number) {
    std::vector<std::pair<int, std::string>> Arguments = {
        {64, "%ttidy_control"}, {32, concat(Number)}};
    for (const auto &[Bits, Name] :
         std::span(Inputs).first(Checked.usesHandle() ? std::size(Inputs) : 2))
      Arguments.emplace_back(Bits, Name);
    std::string List;
    line("{");
    for (size_t I = 0; I < Arguments.size(); ++I) {
      const auto &[Bits, Value] = Arguments[I];
      line(".param .b", Bits, " ttidy_argument", I, ";\nst.param.b", Bits,
           " [ttidy_argument", I, "], ", Value, ";");
      List += concat(I ? ", " : "", "ttidy_argument", I);
    }
    line("call ", Checked.usesHandle() ? "__ttidy_handle" : "__ttidy_address",
         ", (", List, ");\n}");
  }

  void computeAddress(std::string_view Address) {
    const size_t Sign = std::min(Address.find_first_of("+-"), Address.size());
    line("mov.u64 %ttidy_value, ", Address.substr(0, Sign), ";");
    if (Sign < Address.size())
      line("add.s64 %ttidy_value, %ttidy_value, ",
           Address.substr(Sign + (Address[Sign] == '+')), ";");
  }

  /// The host can't know a reference's handle, so it goes by its index.
  void computeKey(const Site &Checked, const std::string &Handle) {
    const auto Named = std::ranges::find(K.References, Handle);
    if (Named != K.References.end()) {
      line("mov.u64 %ttidy_value, ",
           ReferenceKey + (Named - K.References.begin()), ";");
      return;
    }
    line("mov.u64 %ttidy_value, ", Handle, ";");
    const ptx::Space Fitting =
        Checked.Code.Bytes ? ptx::Space::Surface : ptx::Space::Texture;
    for (size_t I = 0; I < K.References.size(); ++I)
      if (M.Variables.at(K.References[I]).Where == Fitting &&
          (Checked.From.Unknown ||
           Checked.From.Symbols.contains(K.References[I])))
        line("mov.u64 %ttidy_low, ", K.References[I], ";\n",
             "setp.eq.u64 %ttidy_p, %ttidy_low, ", Handle, ";\n",
             "selp.b64 %ttidy_value, ", ReferenceKey + I,
             ", %ttidy_value, %ttidy_p;");
  }

  /// Sets x, y, z and the layer, and the size that Bands is about.
  void computeCoordinates(const Site &Checked, std::vector<std::string> Given) {
    const Geometry Shape = Checked.Code.Shape;
    const size_t Axes = axesOf(Shape);
    const bool Layered = Shape == Geometry::LayeredLine ||
                         Shape == Geometry::LayeredPlane ||
                         Shape == Geometry::LayeredCube;
    if (Given.size() < Axes + Layered)
      throw Unsupported("its PTX could not be read: coordinates are missing");
    for (size_t I = 0; I < 3; ++I)
      line("mov.b32 %ttidy_c", I, ", ", I < Axes ? Given[I + Layered] : "0",
           ";");
    line("mov.b32 %ttidy_c3, ", Layered ? Given[0] : "0", ";");

    if (Checked.Code.Bytes && !Checked.Code.CountsTexels) {
      line("and.b32 %ttidy_t, %ttidy_c0, ", Checked.Code.Bytes - 1, ";\n",
           "setp.eq.u32 %ttidy_p, %ttidy_t, 0;\n"
           "selp.b32 %ttidy_size, %ttidy_c0, -1, %ttidy_p;");
    } else if (Shape == Geometry::Elements || Checked.Code.CountsTexels) {
      line("mov.b32 %ttidy_size, %ttidy_c0;");
    } else {
      line("abs.f32 %ttidy_size, %ttidy_c0;");
      for (size_t I = 1; I < Axes; ++I)
        line("abs.f32 %ttidy_t, %ttidy_c", I, ";\n",
             "max.f32 %ttidy_size, %ttidy_size, %ttidy_t;");
    }
  }

  const ptx::Module &M;
  const Kernel &K;
  const bool IsLight, IsFull, Fuses;
  const bool SpellsOut; ///< Leaves the assembler no choice of what to fuse.
  bool Tallying = false;
  std::map<const Statement *, size_t> SiteNumbers;
  std::map<std::string_view, size_t> TableSlots;
  unsigned Temporaries = 0;
  std::string Out;
};

} // namespace

std::string rewrite(const ptx::Module &M, const Kernel &K,
                    const std::set<std::string> &Shared, Depth How,
                    bool Fuses) {
  if (!K.Obstacle.empty())
    throw Unsupported(K.Obstacle);
  return Rewriter(M, K, Shared, How, Fuses).run();
}

} // namespace ttidy::sanitizer
