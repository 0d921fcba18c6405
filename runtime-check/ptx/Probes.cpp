#include "runtime-check/ptx/Probes.h"
#include "runtime-check/ptx/Flow.h"
#include "runtime-check/ptx/Unsupported.h"
#include "runtime-check/report/Text.h"
#include <algorithm>
#include <bit>
#include <cstddef>
#include <span>

namespace ttidy::sanitizer {

using ptx::Statement;

/// The registers that a hook is passed, and their bits.
static constexpr std::pair<int, const char *> Inputs[] = {
    {64, "%ttidy_value"}, {32, "%ttidy_size"}, {32, "%ttidy_c0"},
    {32, "%ttidy_c1"},    {32, "%ttidy_c2"},   {32, "%ttidy_c3"},
    {32, "%ttidy_c4"}};

template <typename... Parts> void Probes::line(const Parts &...All) {
  Out += concat(All..., "\n");
}

static std::vector<std::string> addressOf(const Statement &S) {
  return ptx::splitList(ptx::unwrapped(*S.address()));
}

static std::string guardOf(const Statement &S) {
  return S.Guard.empty() ? "" : concat("@", S.Guard, " ");
}

/// The register that holds a part of the site's Guard.
static std::string told(const Site &Checked, unsigned Part) {
  return concat("%ttidy_told", Checked.Channel, "_", Part);
}

namespace {

/// One of the values whose range a gauge keeps.
struct Axis {
  unsigned Number;
  const char *Value;
  bool IsFloat;
};

} // namespace

static std::vector<Axis> gaugedAxes(const Site &S) {
  static constexpr const char *Values[] = {"%ttidy_c0", "%ttidy_c1",
                                           "%ttidy_c2"};
  std::vector<Axis> Axes;
  Axes.reserve(std::size(Values));
  for (unsigned I = 0; I < axesOf(S.Code.Shape); ++I)
    Axes.push_back({I, Values[I], S.Code.hasFloatCoordinates()});
  if (isLayered(S.Code.Shape))
    Axes.push_back({2, "%ttidy_c3", false});
  return Axes;
}

unsigned Probes::tallyWords() const {
  return K.Channels.size() / ChannelsPerWord + 1;
}

/// Once for all sites, since a scope for each takes long to assemble.
void Probes::declareRegisters() {
  line(".reg .pred %ttidy_p, %ttidy_leads, %ttidy_partial;\n"
       ".reg .b32 %ttidy_size, %ttidy_t, %ttidy_u, %ttidy_c<5>;\n"
       ".reg .b64 %ttidy_value, %ttidy_low, %ttidy_high;");
}

void Probes::writeStart() {
  line(".reg .b64 %ttidy_control;\n"
       "ld.param.u64 %ttidy_control, [ttidy_launch];");
  if (How == Depth::Full) {
    writeMark();
    return;
  }
  for (unsigned Word = 0; Word < tallyWords(); ++Word)
    line(".reg .b32 %ttidy_met", Word, ";\nmov.b32 %ttidy_met", Word,
         Word || !LeavesMark ? ", 0;" : ", 1;");
  for (const uint32_t First : K.Channels) {
    const Site &S = K.Sites[First];
    const unsigned Bytes = S.usesHandle() ? 4 : 8;
    for (unsigned Part = 0; Part < sizeof(Guard) / Bytes; ++Part)
      line(".reg .b", 8 * Bytes, " ", told(S, Part), ";\nld.param.b", 8 * Bytes,
           " ", told(S, Part), ", [ttidy_launch+",
           sizeof(TallyHeader) + S.Channel * sizeof(Guard) + Part * Bytes,
           "];");
  }
  for (size_t G = 0; G < gauges(); ++G) {
    line(".reg .b32 %ttidy_count", G, ", %ttidy_least", G, "_<3>, %ttidy_most",
         G, "_<3>;\nmov.b32 %ttidy_count", G, ", 0;");
    for (const Axis &A : gaugedAxes(K.Sites[K.Gauges[G]]))
      line("mov.b32 %ttidy_least", G, "_", A.Number,
           A.IsFloat ? ", 0x7f800000;" : ", 0xffffffff;",
           "\nmov.b32 %ttidy_most", G, "_", A.Number,
           A.IsFloat ? ", 0xff800000;" : ", 0;");
  }
}

void Probes::writeBefore(const Statement &S, size_t Number) {
  if (How == Depth::Full)
    writeCheck(S, Number);
  else
    writeTally(S, K.Sites[Number]);
}

/// Has no branch, which would make each fetch wait for the one before.
void Probes::writeTally(const Statement &S, const Site &Checked) {
  const uint32_t Lowest =
      1U << (Checked.Channel + 1) % ChannelsPerWord * BandCount;

  if (Checked.usesHandle()) {
    computeCoordinates(Checked,
                       ptx::splitList(ptx::unwrapped(addressOf(S).back())));
    for (unsigned Band = 1; Band < BandCount; ++Band)
      line("setp.ge.u32 %ttidy_p, %ttidy_size, ", told(Checked, Band - 1),
           ";\nselp.b32 %ttidy_u, ", Lowest << Band, ", ",
           Band > 1 ? "%ttidy_u" : concat(Lowest), ", %ttidy_p;");
  } else {
    computeAddress(addressOf(S)[0]);
    line("sub.u64 %ttidy_value, %ttidy_value, ", told(Checked, 0),
         ";\nsetp.ge.u64 %ttidy_p, %ttidy_value, ", told(Checked, 1),
         ";\nselp.b32 %ttidy_u, ", Lowest << 1, ", ", Lowest, ", %ttidy_p;");
  }
  const std::string Met =
      concat("%ttidy_met", (Checked.Channel + 1) / ChannelsPerWord);
  line(guardOf(S), "or.b32 ", Met, ", ", Met, ", %ttidy_u;");
  if (gauges() && Checked.Code.Op != Operation::ReadOnlyLoad)
    writeRange(S, Checked);
  if (Checked.usesSurface())
    writeLastWords(S, Checked);
}

/// A surface access may kill the launch before its tallies are delivered.
void Probes::writeLastWords(const Statement &S, const Site &Checked) {
  const unsigned Shift = (Checked.Channel + 1) % ChannelsPerWord * BandCount;
  line("shr.u32 %ttidy_u, %ttidy_u, ", Shift, ";\nsetp.ge",
       S.Guard.empty() ? "" : ".and", ".u32 %ttidy_p, %ttidy_u, ",
       Checked.Code.Traps ? 1 << 2 : 1 << 3, S.Guard.empty() ? "" : ", ",
       S.Guard, ";\ncvt.u64.u32 %ttidy_high, ", told(Checked, 3),
       ";\n"
       "or.b64 %ttidy_high, %ttidy_high, ",
       Usage::key(K.Channels[Checked.Channel], 0),
       ";\nld.param.u64 %ttidy_low, [ttidy_launch+",
       offsetof(TallyHeader, LastWords),
       "];\n@%ttidy_p st.volatile.global.u32 [%ttidy_low+",
       offsetof(Usage, BandsMet),
       "], %ttidy_u;\n"
       "@%ttidy_p st.volatile.global.u64 [%ttidy_low], %ttidy_high;\n"
       "@%ttidy_p membar.sys;");
}

void Probes::writeRange(const Statement &S, const Site &Checked) {
  std::string When = guardOf(S);
  if (!Checked.usesHandle()) {
    line("shr.u64 %ttidy_value, %ttidy_value, ",
         std::countr_zero(Checked.Code.Bytes),
         ";\ncvt.u32.u64 %ttidy_c0, %ttidy_value;");
  } else if (Checked.Code.Shape == Geometry::Elements) {
    // An index past the binding reads nothing.
    line("setp.lt", S.Guard.empty() ? "" : ".and", ".u32 %ttidy_p, %ttidy_c0, ",
         told(Checked, 1), S.Guard.empty() ? "" : ", ", S.Guard, ";");
    When = "@%ttidy_p ";
  }
  const unsigned G = Checked.Gauge;
  line(When, "add.u32 %ttidy_count", G, ", %ttidy_count", G, ", 1;");
  for (const Axis &A : gaugedAxes(Checked))
    for (const auto &[Keep, Name] :
         {std::pair("min", "least"), {"max", "most"}}) {
      const std::string Kept = concat("%ttidy_", Name, G, "_", A.Number);
      line(When, Keep, A.IsFloat ? ".f32 " : ".u32 ", Kept, ", ", Kept, ", ",
           A.Value, ";");
    }
}

void Probes::writeMark() {
  line("mov.b32 %ttidy_u, 0;");
  for (const char *Index :
       {"tid.x", "tid.y", "tid.z", "ctaid.x", "ctaid.y", "ctaid.z"})
    line("mov.u32 %ttidy_t, %", Index,
         ";\nor.b32 %ttidy_u, %ttidy_u, %ttidy_t;");
  line("setp.eq.u32 %ttidy_p, %ttidy_u, 0;\n",
       "@%ttidy_p st.global.u64 [%ttidy_control+", offsetof(Control, Ran),
       "], 1;");
}

/// Atomics queue up, so a warp gathers its values where the GPU can, and sends
/// all maxima at once if it has a lane for each.
void Probes::writeGauge(size_t Number) {
  const size_t Own = sizeof(BandTally) + Number * sizeof(Gauge);
  const auto Gather = [&](std::string_view By, const std::string &Value) {
    if (Device >= WarpReductions)
      line("redux.sync.", By, ".u32 ", Value, ", ", Value, ", %ttidy_size;");
  };
  const std::string Count = concat("%ttidy_count", Number);
  Gather("add", Count);
  line("setp.ne.and.u32 %ttidy_p, ", Count, ", 0, %ttidy_leads;\n",
       "cvt.u64.u32 %ttidy_value, ", Count, ";\n",
       "@%ttidy_p red.global.add.u64 [%ttidy_control+",
       Own + offsetof(Gauge, Count), "], %ttidy_value;");

  std::vector<std::pair<std::string, size_t>> Maxima; // With their offsets.
  for (const Axis &A : gaugedAxes(K.Sites[K.Gauges[Number]]))
    for (const bool IsLeast : {true, false}) {
      const std::string Value =
          concat("%ttidy_", IsLeast ? "least" : "most", Number, "_", A.Number);
      if (A.IsFloat)
        line("shr.s32 %ttidy_t, ", Value, ", 31;\n",
             "or.b32 %ttidy_t, %ttidy_t, 0x80000000;\n", "xor.b32 ", Value,
             ", ", Value, ", %ttidy_t;");
      if (IsLeast)
        line("not.b32 ", Value, ", ", Value, ";");
      Gather("max", Value);
      Maxima.emplace_back(Value,
                          A.Number * 4 + (IsLeast ? offsetof(Gauge, NotLeast)
                                                  : offsetof(Gauge, Most)));
    }

  const std::string Whole = concat("$ttidy_whole", Number);
  line("setp.ne.u32 %ttidy_partial, %ttidy_size, 0xffffffff;\n@!%ttidy_partial "
       "bra ",
       Whole, ";");
  for (const auto &[Value, Offset] : Maxima)
    line("@%ttidy_p red.global.max.u32 [%ttidy_control+", Own + Offset, "], ",
         Value, ";");
  line(Whole, ":\nmov.u32 %ttidy_t, %laneid;\nmov.b32 %ttidy_u, 0;");
  for (const auto &[Value, Offset] : Maxima)
    line("setp.eq.u32 %ttidy_p, %ttidy_t, ", Offset / 4,
         ";\nselp.b32 %ttidy_u, ", Value, ", %ttidy_u, %ttidy_p;");
  line("setp.ne.and.u32 %ttidy_p, %ttidy_u, 0, !%ttidy_partial;\n"
       "mad.wide.u32 %ttidy_value, %ttidy_t, 4, %ttidy_control;\n"
       "@%ttidy_p red.global.max.u32 [%ttidy_value+",
       Own, "], %ttidy_u;");
}

void Probes::writeEnd() {
  line(EndLabel, ":",
       "\nmov.u32 %ttidy_t, %smid;\nand.b32 %ttidy_t, %ttidy_t, ",
       TallyCount - 1, ";\n", "mad.wide.u32 %ttidy_control, %ttidy_t, ",
       tallyBytes(gauges()), ", %ttidy_control;");
  for (unsigned Word = 0; Word < tallyWords(); ++Word)
    line("ld.global.ca.u32 %ttidy_t, [%ttidy_control+", Word * 4, "];\n",
         "or.b32 %ttidy_u, %ttidy_t, %ttidy_met", Word, ";\n",
         "setp.ne.u32 %ttidy_p, %ttidy_t, %ttidy_u;\n",
         "@%ttidy_p red.global.or.b32 [%ttidy_control+", Word * 4,
         "], %ttidy_u;");
  if (gauges() && Device >= WarpReductions)
    line("activemask.b32 %ttidy_size;\nmov.u32 %ttidy_t, %lanemask_lt;\n"
         "and.b32 %ttidy_t, %ttidy_t, %ttidy_size;\n"
         "setp.eq.u32 %ttidy_leads, %ttidy_t, 0;");
  else if (gauges())
    line("mov.pred %ttidy_leads, 1;\nmov.b32 %ttidy_size, 0;");
  for (size_t G = 0; G < gauges(); ++G)
    writeGauge(G);
  line("ret;");
}

void Probes::computeInputs(const Statement &S, const Site &Checked) {
  const std::vector<std::string> Address = addressOf(S);
  if (Checked.usesHandle()) {
    computeKey(Checked, Address[0]);
    computeCoordinates(Checked, ptx::splitList(ptx::unwrapped(Address.back())));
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
void Probes::writeCheck(const Statement &S, size_t Number) {
  const Site &Checked = K.Sites[Number];
  const std::string &Condition = S.Guard;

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
}

void Probes::writeCall(const Site &Checked, size_t Number) {
  std::vector<std::pair<int, std::string>> Arguments = {{64, "%ttidy_control"},
                                                        {32, concat(Number)}};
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

void Probes::computeAddress(std::string_view Address) {
  const size_t Sign = std::min(Address.find_first_of("+-"), Address.size());
  line("mov.u64 %ttidy_value, ", Address.substr(0, Sign), ";");
  if (Sign < Address.size())
    line("add.s64 %ttidy_value, %ttidy_value, ",
         Address.substr(Sign + (Address[Sign] == '+')), ";");
}

/// The host can't know a reference's handle, so it goes by its index.
void Probes::computeKey(const Site &Checked, const std::string &Handle) {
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
void Probes::computeCoordinates(const Site &Checked,
                                std::vector<std::string> Given) {
  const Geometry Shape = Checked.Code.Shape;
  const size_t Axes = axesOf(Shape);
  const bool Layered = isLayered(Shape);
  if (Given.size() < Axes + Layered)
    throw Unsupported("its PTX could not be read: coordinates are missing");
  for (size_t I = 0; I < 3; ++I)
    line("mov.b32 %ttidy_c", I, ", ", I < Axes ? Given[I + Layered] : "0", ";");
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

} // namespace ttidy::sanitizer
