#include "runtime-check/ptx/Module.h"
#include "runtime-check/ptx/Unsupported.h"
#include "runtime-check/report/Text.h"
#include <algorithm>
#include <cctype>
#include <charconv>
#include <tuple>
#include <utility>

namespace ttidy::sanitizer::ptx {

static constexpr size_t Nowhere = std::string_view::npos;

static bool isNameCharacter(char C) {
  return std::isalnum(static_cast<unsigned char>(C)) || C == '_' || C == '$' ||
         C == '%';
}

std::vector<std::string_view> namesIn(std::string_view Text) {
  std::vector<std::string_view> Names;
  for (size_t At = 0; At < Text.size(); ++At) {
    const size_t Begin = At;
    while (At < Text.size() && isNameCharacter(Text[At]))
      ++At;
    if (At > Begin && !std::isdigit(static_cast<unsigned char>(Text[Begin])) &&
        (Begin == 0 || (Text[Begin - 1] != '.' && Text[Begin - 1] != ':')))
      Names.push_back(Text.substr(Begin, At - Begin));
  }
  return Names;
}

std::vector<std::string> splitList(std::string_view Text) {
  std::vector<std::string> Items;
  if (trimmed(Text).empty())
    return Items;
  int Depth = 0;
  size_t Begin = 0;
  for (size_t At = 0; At < Text.size(); ++At) {
    const char C = Text[At];
    Depth += static_cast<int>(C == '(' || C == '[' || C == '{') -
             static_cast<int>(C == ')' || C == ']' || C == '}');
    if (C == ',' && Depth == 0) {
      Items.emplace_back(trimmed(Text.substr(Begin, At - Begin)));
      Begin = At + 1;
    }
  }
  Items.emplace_back(trimmed(Text.substr(Begin)));
  return Items;
}

std::string_view unwrapped(std::string_view Text) {
  const bool Wrapped = Text.size() >= 2 && (Text[0] == '[' || Text[0] == '{');
  return Wrapped ? trimmed(Text.substr(1, Text.size() - 2)) : Text;
}

unsigned leadingNumber(std::string_view Text) {
  const std::string_view Digits = trimmed(Text);
  unsigned Value = 0;
  std::from_chars(Digits.begin(), Digits.end(), Value);
  return Value;
}

std::string_view Statement::mnemonic() const {
  return std::string_view(Opcode).substr(0, Opcode.find('.'));
}

bool Statement::has(std::string_view Modifier) const {
  for (size_t Dot = Opcode.find('.'); Dot != Nowhere;
       Dot = Opcode.find('.', Dot + 1)) {
    const std::string_view Rest = std::string_view(Opcode).substr(Dot + 1);
    if (Rest.substr(0, Rest.find_first_of(".:")) == Modifier)
      return true;
  }
  return false;
}

std::string Statement::text() const {
  if (!IsInstruction)
    return Opcode;
  std::string Text = Guard.empty() ? Opcode : concat("@", Guard, " ", Opcode);
  for (size_t I = 0; I < Operands.size(); ++I)
    Text += concat(I ? ", " : " ", Operands[I]);
  return Text + ";";
}

const std::string *Statement::address() const {
  const auto Found = std::ranges::find_if(
      Operands, [](const std::string &O) { return O.starts_with('['); });
  return Found == Operands.end() ? nullptr : &*Found;
}

bool Statement::writesRegister() const {
  return IsInstruction && Operands.size() > 1 && !Operands[0].starts_with('[');
}

bool Statement::endsBlock() const {
  static constexpr std::string_view Jumps[] = {"bra", "brx",  "call",
                                               "ret", "exit", "trap"};
  return IsInstruction ? std::ranges::count(Jumps, mnemonic()) != 0
                       : Opcode.ends_with(':') || Opcode.starts_with(".param");
}

/// Keeps the line ends, which close some directives.
static std::string withoutComments(std::string_view Text) {
  std::string Plain;
  Plain.reserve(Text.size());
  while (!Text.empty()) {
    size_t Length = 1;
    if (Text.starts_with("//")) {
      Length = Text.find('\n');
    } else if (Text.starts_with("/*")) {
      Length = std::min(Text.find("*/", 2), Text.size()) + 2;
      Plain += ' ';
    } else {
      if (Text[0] == '"')
        Length = std::min(Text.find_first_of("\"\n", 1), Text.size()) + 1;
      Plain += Text.substr(0, Length);
    }
    Text.remove_prefix(std::min(Length, Text.size()));
  }
  return Plain;
}

namespace {

class Parser {
public:
  explicit Parser(std::string_view Text) : Rest(Text), Counted(Text.begin()) {}

  Module run() {
    while (skipSpace())
      readTopLevel();
    if (M.Version.empty() || !M.Target.starts_with("sm_") || AddressBits != 64)
      fail("it lacks a version, a target or 64-bit addresses");
    return std::move(M);
  }

private:
  [[noreturn]] static void fail(std::string_view Why) {
    throw Unsupported(concat("its PTX could not be read: ", Why));
  }

  bool skipSpace() {
    Rest.remove_prefix(
        std::min(Rest.find_first_not_of(" \t\r\n"), Rest.size()));
    return !Rest.empty();
  }

  /// Consumes the delimiter too.
  std::string_view takeUntil(char Delimiter) {
    const size_t End = Rest.find(Delimiter);
    if (End == Nowhere && Delimiter != '\n')
      fail("it ends in the middle of a statement");
    const std::string_view Taken = Rest.substr(0, End);
    Rest.remove_prefix(std::min(Taken.size() + 1, Rest.size()));
    return trimmed(Taken);
  }

  bool takeWord(std::string_view Word) {
    if (!Rest.starts_with(Word) ||
        (Rest.size() > Word.size() && isNameCharacter(Rest[Word.size()])))
      return false;
    Rest.remove_prefix(Word.size());
    return true;
  }

  void readTopLevel() {
    if (takeWord(".version")) {
      M.Version = takeUntil('\n');
    } else if (takeWord(".target")) {
      const std::string_view Line = takeUntil('\n');
      M.Target = trimmed(Line.substr(0, Line.find(',')));
      M.IsForDebugging = contains(Line, "debug");
    } else if (takeWord(".address_size")) {
      AddressBits = leadingNumber(takeUntil('\n'));
    } else if (takeWord(".section")) {
      const bool HoldsNames = takeUntil('{') == ".debug_str";
      const std::string_view Content = takeUntil('}');
      if (HoldsNames)
        readStrings(Content);
    } else if (!readLineTable()) {
      readDeclaration();
    }
  }

  bool readLineTable() {
    if (takeWord(".file")) {
      const std::string_view Line = takeUntil('\n');
      const std::string_view Name = Line.substr(Line.find('"') + 1);
      M.Files[leadingNumber(Line)] = Name.substr(0, Name.find('"'));
      return true;
    }
    if (!takeWord(".loc"))
      return false;
    Location L;
    Position Here;
    for (const std::string &Part : splitList(takeUntil('\n'))) {
      constexpr std::string_view Name = "function_name";
      constexpr std::string_view Parent = "inlined_at";
      const std::string_view Text = Part;
      if (Text.starts_with(Name)) {
        L.NameLabel = trimmed(Text.substr(Name.size()));
      } else if (Text.starts_with(Parent)) {
        const auto Found =
            Latest.find(readPosition(Text.substr(Parent.size())));
        L.InlinedAt = Found == Latest.end() ? -1 : Found->second;
      } else {
        Here = readPosition(Text);
      }
    }
    std::tie(L.File, L.Line, L.Column) = Here;
    Current = Latest[Here] = static_cast<int>(M.Locations.size());
    M.Locations.push_back(std::move(L));
    return true;
  }

  using Position = std::tuple<unsigned, unsigned, unsigned>;

  static Position readPosition(std::string_view Text) {
    const auto Next = [&] {
      Text = trimmed(Text);
      const unsigned Value = leadingNumber(Text);
      Text.remove_prefix(std::min(Text.find_first_of(" \t"), Text.size()));
      return Value;
    };
    return {Next(), Next(), Next()};
  }

  void readStrings(std::string_view Content) {
    std::string *String = nullptr;
    for (Parser Lines(Content); Lines.skipSpace();) {
      const bool HoldsBytes = Lines.takeWord(".b8");
      const std::string_view Line = Lines.takeUntil('\n');
      if (!HoldsBytes)
        String = &M.Strings[std::string(Line.substr(0, Line.find(':')))];
      else if (String)
        for (const std::string &Byte : splitList(Line))
          *String += static_cast<char>(leadingNumber(Byte));
    }
  }

  void readDeclaration() {
    const std::string_view Head = Rest.substr(0, Rest.find_first_of(";{="));
    if (Head.size() == Rest.size())
      fail("it ends in the middle of a declaration");
    if (contains(Head, ".entry") || contains(Head, ".func")) {
      readFunction(Head);
      return;
    }
    const std::string_view Text = takeUntil(';');
    const std::vector<std::string_view> Names = namesIn(Head);
    if (Names.empty() || Text.starts_with(".pragma") ||
        Text.starts_with(".alias"))
      return;
    static constexpr std::pair<std::string_view, Space> Spaces[] = {
        {".texref", Space::Texture},
        {".surfref", Space::Surface},
        {".global", Space::Global},
        {".const", Space::Constant}};
    const size_t Equals = std::min(Text.find('='), Text.size());
    Variable V{Space::Other, std::string(Text.substr(0, Equals)),
               std::string(Text.substr(Equals))};
    for (const auto &[Word, Where] : Spaces)
      if (V.Where == Space::Other && contains(Head, Word))
        V.Where = Where;
    M.Variables[std::string(Names[0])] = std::move(V);
  }

  void readFunction(std::string_view Head) {
    Function F;
    F.Header = trimmed(Head);
    F.IsKernel = contains(Head, ".entry");
    // The name is the first that stands outside parentheses.
    for (const std::string_view Name : namesIn(Head)) {
      const std::string_view Before =
          Head.substr(0, Name.begin() - Head.begin());
      if (std::ranges::count(Before, '(') == std::ranges::count(Before, ')')) {
        F.Name = Name;
        break;
      }
    }
    if (F.Name.empty())
      fail("a function has no name");
    F.IsDefined = Rest[Head.size()] == '{';
    Rest.remove_prefix(Head.size() + 1);
    Current = -1;
    if (F.IsDefined)
      readBody(F);
    Function &Known = M.Functions[F.Name];
    if (!Known.IsDefined)
      Known = std::move(F);
  }

  void readBody(Function &F) {
    for (int Depth = 1;;) {
      if (!skipSpace())
        fail("it ends in the middle of a function");
      if (readLineTable())
        continue;
      Statement S;
      if (Rest[0] == '{' || Rest[0] == '}') {
        Depth += Rest[0] == '{' ? 1 : -1;
        S.Opcode = Rest[0];
        Rest.remove_prefix(1);
        if (Depth == 0)
          return;
      } else if (startsWithLabel()) {
        S.Opcode = concat(takeUntil(':'), ":");
      } else if (Rest[0] == '.') {
        S.Opcode = concat(takeUntil(';'), ";");
      } else {
        PtxLine += std::count(std::exchange(Counted, Rest.begin()),
                              Rest.begin(), '\n');
        S = readInstruction(takeUntil(';'));
        S.Line = PtxLine;
        M.Fetches |= S.mnemonic() == "tex" || S.mnemonic() == "tld4";
      }
      if (!S.Opcode.empty())
        F.Body.push_back(std::move(S));
    }
  }

  bool startsWithLabel() const {
    const size_t Name =
        std::ranges::find_if_not(Rest, isNameCharacter) - Rest.begin();
    const size_t Next = Rest.find_first_not_of(" \t", Name);
    return Name > 0 && Next != Nowhere && Rest[Next] == ':';
  }

  Statement readInstruction(std::string_view Text) const {
    const auto Word = [&] {
      const std::string_view W =
          Text.substr(0, Text.find_first_of(" \t\r\n{[("));
      Text = trimmed(Text.substr(W.size()));
      return W;
    };
    Statement S;
    if (Text.starts_with('@')) {
      Text = trimmed(Text.substr(1));
      S.Guard = Word();
    }
    S.Opcode = Word();
    S.Operands = splitList(Text);
    S.IsInstruction = true;
    S.Location = Current;
    return S;
  }

  std::string_view Rest;
  std::string_view::iterator Counted; ///< Where PtxLine is the line.
  unsigned PtxLine = 1;
  Module M;
  unsigned AddressBits = 0;
  int Current = -1;
  std::map<Position, int> Latest;
};

} // namespace

Module parse(std::string_view Text) {
  return Parser(withoutComments(Text)).run();
}

static bool isCudaHeader(std::string_view Path) {
  static constexpr std::string_view Marks[] = {
      "_indirect_functions.h", "_fetch_functions.h",  "/surface_functions.h",
      "_intrinsics.hpp",       "_atomic_functions.h", "/texture_references",
      "/include/crt/",         "/include/cuda_fp",    "/include/cuda_bf16"};
  return std::ranges::any_of(
      Marks, [&](std::string_view Mark) { return contains(Path, Mark); });
}

Frame Module::sourceOf(const Statement &S) const {
  Frame Source;
  for (int At = S.Location; At >= 0; At = Locations[At].InlinedAt) {
    const Location &L = Locations[At];
    const auto File = Files.find(L.File);
    if (File == Files.end() || L.Line == 0)
      continue;
    Source = {"", File->second, L.Line, L.Column, "", Built};
    if (!isCudaHeader(Source.File))
      break;
  }
  return Source;
}

std::optional<bool> Module::liesInLibrary(const Statement &S) const {
  static constexpr std::string_view Folders[] = {"/cccl/", "/cub/", "/thrust/",
                                                 "/include/cuda/"};
  std::optional<bool> Inside;
  for (int At = S.Location; At >= 0; At = Locations[At].InlinedAt) {
    const auto File = Files.find(Locations[At].File);
    if (File == Files.end() || isCudaHeader(File->second))
      continue;
    Inside = std::ranges::any_of(Folders, [&](std::string_view Folder) {
      return contains(File->second, Folder);
    });
    if (!*Inside)
      break;
  }
  return Inside;
}

std::vector<std::string_view> Module::inlinedNames(const Statement &S) const {
  std::vector<std::string_view> Names;
  for (int At = S.Location; At >= 0; At = Locations[At].InlinedAt)
    if (const auto Name = Strings.find(Locations[At].NameLabel);
        Name != Strings.end())
      Names.emplace_back(Name->second);
  return Names;
}

} // namespace ttidy::sanitizer::ptx
