#include "runtime-check/ptx/Rewriter.h"
#include "runtime-check/device/Hooks.h"
#include "runtime-check/ptx/Module.h"
#include "runtime-check/ptx/Unsupported.h"
#include "runtime-check/report/Text.h"
#include <algorithm>
#include <cstddef>
#include <ranges>

namespace ttidy::sanitizer {

using ptx::Statement;

namespace {

constexpr const char *Scratch =
    ".reg .pred %ttidy_p;\n"
    ".reg .b32 %ttidy_size, %ttidy_t, %ttidy_u, %ttidy_c<4>;\n"
    ".reg .b64 %ttidy_control, %ttidy_value, %ttidy_low, %ttidy_high;";

class Rewriter {
public:
  Rewriter(const ptx::Module &M, const Kernel &K,
           const std::set<std::string> &Shared, Depth How)
      : M(M), K(K), Shared(Shared), IsLight(How == Depth::Light) {
    for (size_t I = 0; I < K.Sites.size(); ++I)
      SiteNumbers[K.Sites[I].Instruction] = I;
    for (size_t I = 0; I < K.Variables.size(); ++I)
      if (Shared.contains(K.Variables[I]) &&
          M.Variables.at(K.Variables[I]).Where == ptx::Space::Global)
        TableSlots[K.Variables[I]] = I + 1;
  }

  std::string run() {
    writePreamble();
    for (const std::string &Name : K.Functions)
      if (Name != K.Symbol)
        line(M.Functions.at(Name).Header, ";");
    for (const std::string &Name : K.Functions) {
      const ptx::Function &F = M.Functions.at(Name);
      if (!F.IsDefined)
        continue;
      line(F.Header, "\n{");
      Tallying = IsLight && F.IsKernel;
      for (unsigned Word = 0; Tallying && Word < tallyWords(); ++Word)
        line(".reg .b32 %ttidy_met", Word, ";\nmov.b32 %ttidy_met", Word,
             Word ? ", 0;" : ", 1;");
      if (F.IsKernel && !IsLight)
        writeMark();
      for (const Statement &S : F.Body)
        writeStatement(S);
      if (Tallying)
        writeEnd();
      line("}");
    }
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
    line(IsLight ? ".address_size 64"
                 : Hooks.substr(Hooks.find(".address_size")));
    line(".visible .const .align 8 .u64 ", AddressTable, "[",
         1 + K.Variables.size() + 2 * K.Channels.size(), "];");
    for (const std::string &Name : K.References)
      line(M.Variables.at(Name).Declaration, M.Variables.at(Name).Initializer,
           ";");
    for (const std::string &Name : K.Variables) {
      const ptx::Variable &V = M.Variables.at(Name);
      if (TableSlots.contains(Name))
        continue;
      if (!Shared.contains(Name))
        line(V.Declaration, V.Initializer, ";");
      else if (V.Declaration.starts_with(".extern"))
        line(V.Declaration.substr(sizeof ".extern"), ";");
      else
        line(V.Declaration, ";");
    }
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
    if (Tallying && (S.mnemonic() == "ret" || S.mnemonic() == "exit"))
      S = {S.Guard, "bra", {"$ttidy_end"}, true};
    line(S.text());
    if (!Loads.empty())
      line("}");
  }

  /// Replaces each shared global by a register that Loads fills.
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
    return ptx::splitList(ptx::unwrapped(*std::ranges::find_if(
        S.Operands, [](const std::string &O) { return O.starts_with('['); })));
  }

  unsigned tallyWords() const {
    return K.Channels.size() / ChannelsPerWord + 1;
  }

  /// Has no branch, which would make each fetch wait for the one before.
  void writeTally(const Statement &S, const Site &Checked) {
    if (Checked.Code.Op == Operation::ReadOnlyLoad)
      return;
    const uint32_t Lowest =
        1U << (Checked.Channel + 1) % ChannelsPerWord * BandCount;
    line("{\n", Scratch, "\nmov.b32 %ttidy_u, ", Lowest, ";");
    if (Checked.usesHandle()) {
      computeCoordinates(Checked,
                         ptx::splitList(ptx::unwrapped(addressOf(S).back())));
      const size_t Bounds = (1 + K.Variables.size() + 2 * Checked.Channel) * 8;
      for (unsigned Band = 1; Band < BandCount; ++Band)
        line("ld.const.u32 %ttidy_t, [", AddressTable, "+",
             Bounds + (Band - 1) * 4, "];\n",
             "setp.ge.u32 %ttidy_p, %ttidy_size, %ttidy_t;\n"
             "selp.b32 %ttidy_u, ",
             Lowest << Band, ", %ttidy_u, %ttidy_p;");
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
    line("setp.eq.u32 %ttidy_p, %ttidy_u, 0;\nld.const.u64 %ttidy_control, [",
         AddressTable, "];\n", "@%ttidy_p st.global.u64 [%ttidy_control+",
         offsetof(Control, Ran), "], 1;\n}");
  }

  void writeEnd() {
    line("$ttidy_end:\n", Scratch, "\nld.const.u64 %ttidy_control, [",
         AddressTable, "];\n",
         "mov.u32 %ttidy_t, %smid;\nand.b32 %ttidy_t, %ttidy_t, ",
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

  /// The check stands before the access, which may kill the launch.
  void writeCheck(const Statement &S, size_t Number) {
    const Site &Checked = K.Sites[Number];
    const std::string Done = concat("$ttidy_quiet", Number);
    line("{\n", Scratch);
    if (!S.Guard.empty())
      line(S.Guard[0] == '!' ? "@" + S.Guard.substr(1) : "@!" + S.Guard,
           " bra ", Done, ";");
    const std::vector<std::string> Address = addressOf(S);
    if (Checked.usesHandle()) {
      computeKey(Checked, Address[0]);
      computeCoordinates(Checked,
                         ptx::splitList(ptx::unwrapped(Address.back())));
    } else {
      computeAddress(Address[0]);
    }

    line("ld.const.u64 %ttidy_control, [", AddressTable, "];");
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
    line(Done, ":\n}");
  }

  void writeCall(const Site &Checked, size_t Number) {
    std::vector<std::pair<int, std::string>> Arguments = {
        {64, "%ttidy_control"}, {32, concat(Number)}, {64, "%ttidy_value"}};
    if (Checked.usesHandle())
      for (const char *Name :
           {"%ttidy_size", "%ttidy_c0", "%ttidy_c1", "%ttidy_c2", "%ttidy_c3"})
        Arguments.emplace_back(32, Name);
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
    static constexpr size_t AxesOf[] = {1, 1, 2, 3, 1, 2, 3, 3};
    const Geometry Shape = Checked.Code.Shape;
    const size_t Axes = AxesOf[static_cast<size_t>(Shape)];
    const bool Layered = Shape == Geometry::LayeredLine ||
                         Shape == Geometry::LayeredPlane ||
                         Shape == Geometry::LayeredCube;
    if (Given.size() < Axes + Layered)
      throw Unsupported("its PTX could not be read: coordinates are missing");
    for (size_t I = 0; I < 3; ++I)
      line("mov.b32 %ttidy_c", I, ", ", I < Axes ? Given[I + Layered] : "0",
           ";");
    line("mov.b32 %ttidy_c3, ", Layered ? Given[0] : "0", ";");

    if (Checked.Code.Bytes) {
      line("and.b32 %ttidy_t, %ttidy_c0, ", Checked.Code.Bytes - 1, ";\n",
           "setp.eq.u32 %ttidy_p, %ttidy_t, 0;\n"
           "selp.b32 %ttidy_size, %ttidy_c0, -1, %ttidy_p;");
    } else if (Shape == Geometry::Elements) {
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
  const std::set<std::string> &Shared;
  const bool IsLight;
  bool Tallying = false;
  std::map<const Statement *, size_t> SiteNumbers;
  std::map<std::string_view, size_t> TableSlots;
  unsigned Temporaries = 0;
  std::string Out;
};

} // namespace

std::string rewrite(const ptx::Module &M, const Kernel &K,
                    const std::set<std::string> &Shared, Depth How) {
  if (!K.Obstacle.empty())
    throw Unsupported(K.Obstacle);
  return Rewriter(M, K, Shared, How).run();
}

} // namespace ttidy::sanitizer
