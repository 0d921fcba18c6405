#include "checker/source/SourceFile.h"
#include "checker/base/SourceText.h"
#include "llvm/ADT/StringExtras.h"

namespace ttidy::source {

bool isForEditors(const Branch *Under) {
  auto IsEditor = [](StringRef Test) {
    Test.consume_front("defined");
    return llvm::is_contained({"__INTELLISENSE__", "__CDT_PARSER__",
                               "__JETBRAINS_IDE__", "__CLION_IDE__",
                               "__RESHARPER__"},
                              Test.trim(" ()"));
  };
  for (; Under; Under = Under->Outer) {
    if (llvm::all_of(llvm::split(Under->Test, "||"),
                     [&](StringRef Each) { return IsEditor(Each.trim()); }))
      return true;
    for (const Branch *Each = Under->Earlier; Each; Each = Each->Earlier)
      if (StringRef Test = Each->Test;
          Test.consume_front("!") && IsEditor(Test))
        return true;
  }
  return false;
}

class SourceFile::Reader {
public:
  explicit Reader(SourceFile &File) : File(File) {}

  void read() {
    const std::vector<StringRef> All = tokensOf(File.Lexed);
    File.Tokens.reserve(All.size());
    bool FollowsDirective = false;
    for (ArrayRef<StringRef> Rest = All; !Rest.empty();) {
      if (withoutSplice(Rest[0]) != "#") {
        if (!isDead())
          File.Tokens.emplace_back(tokenOf(Rest[0])).FollowsDirective =
              std::exchange(FollowsDirective, false);
        Rest = Rest.drop_front();
        continue;
      }
      FollowsDirective = true;
      const uint32_t End = lineAfterDirective(offsetOf(Rest[0]));
      std::vector<Token> Line;
      for (; !Rest.empty() && offsetOf(Rest[0]) < End; Rest = Rest.drop_front())
        Line.push_back(tokenOf(Rest[0]));
      if (Line.size() > 1)
        readDirective(Line, End, Rest);
    }
  }

private:
  struct Group {
    const Branch *Outer = nullptr;
    const Branch *Latest = nullptr;
    bool IsDead = false;
    bool IsDecided = false; ///< An earlier branch is always taken.
  };

  static StringRef withoutSplice(StringRef Text) {
    return Text.starts_with("\\") ? Text.ltrim("\\\r\n \t") : Text;
  }
  uint32_t offsetOf(StringRef Text) const {
    return static_cast<uint32_t>(Text.data() - File.Lexed.data());
  }
  Token tokenOf(StringRef Text) const {
    Text = withoutSplice(Text);
    return {Text, &File, offsetOf(Text), Under};
  }
  bool isDead() const {
    return llvm::any_of(Open, std::mem_fn(&Group::IsDead));
  }

  uint32_t lineAfterDirective(uint32_t Offset) const {
    const size_t End = endOfDirective(File.Text, Offset);
    return static_cast<uint32_t>(
        std::min(End + (File.Text.substr(End).starts_with("\r\n") ? 2 : 1),
                 File.Text.size()));
  }

  static std::string testOf(StringRef Name, ArrayRef<Token> Rest) {
    if (Rest.empty())
      return "";
    if (Name.ends_with("def"))
      return (Name.ends_with("ndef") ? "!defined(" : "defined(") +
             Rest[0].Text.str() + ")";
    std::string Test;
    for (const Token &Each : Rest) {
      if (!Test.empty() && (&Each)[-1].end() != Each.Offset)
        Test += ' ';
      Test += Each.Text;
    }
    return Test;
  }

  void mark(Token::Kind What, uint32_t Offset) {
    File.Tokens.push_back({"", &File, Offset, Under, What});
  }

  void enterBranch(std::string Test, uint32_t Offset, uint32_t End) {
    Group &Now = Open.back();
    Under = Now.Outer;
    Now.IsDead = Now.IsDecided || Test == "0";
    if (isDead())
      return;
    Now.IsDecided = Test == "1" || Test.empty();
    if (Now.IsDecided && !Now.Latest)
      return;
    mark(Now.Latest ? Token::Else : Token::If, Offset);
    Under = Now.Latest = &File.Branches.emplace_back(
        Branch{Now.Outer, Now.Latest, std::move(Test), &File, End});
  }

  bool opensIncludeGuard(StringRef Test, ArrayRef<StringRef> Next) const {
    return File.Tokens.empty() && Open.empty() && Next.size() > 2 &&
           Next[1] == "define" && Test.starts_with("!") &&
           Test.contains("defined") && Test.contains(Next[2]) &&
           Test.find_first_of("&|") == StringRef::npos;
  }

  void readDirective(ArrayRef<Token> Line, uint32_t End,
                     ArrayRef<StringRef> Next) {
    const StringRef Name = Line[1].Text;
    const ArrayRef<Token> Rest = Line.drop_front(2);
    if (Name.starts_with("if")) {
      std::string Test = testOf(Name, Rest);
      // `#ifndef N`, `#define N 4` gives a default, and guards nothing.
      if (opensIncludeGuard(Test, Next) &&
          (Next.size() < 5 || Next[4] != "#" || Next[3] == "#")) {
        Test = "1";
        File.ContentStart = lineAfterDirective(offsetOf(Next[0]));
      }
      Open.push_back({Under});
      enterBranch(std::move(Test), Line[0].Offset, End);
    } else if (Name.starts_with("el") && !Open.empty()) {
      enterBranch(Name == "else" ? "" : testOf(Name, Rest), Line[0].Offset,
                  End);
    } else if (Name == "endif" && !Open.empty()) {
      Under = Open.back().Outer;
      if (Open.back().Latest)
        mark(Token::Endif, Line[0].Offset);
      Open.pop_back();
    } else if (!isDead() && !Rest.empty()) {
      readCommand(Name, Rest, End);
    }
  }

  void readCommand(StringRef Name, ArrayRef<Token> Rest, uint32_t End) {
    if (Name == "define") {
      define(Rest);
    } else if (Name == "undef") {
      for (Macro &Each : File.Macros)
        if (Each.Name.Text == Rest[0].Text &&
            (!Under || Under == Each.Name.Under))
          Each.Undefined = std::min(Each.Undefined, End);
    } else if (Name == "include") {
      const StringRef Header = File.Text.slice(Rest[0].Offset + 1, End);
      File.Includes.push_back({Header.take_front(Header.find_first_of("\">")),
                               Under, File.startOfLine(Rest[0].Offset), End,
                               Rest[0].Text.starts_with("\"")});
    } else if (Name == "pragma" && Rest[0].Text == "once" &&
               File.Tokens.empty()) {
      File.ContentStart = End;
    }
  }

  void define(ArrayRef<Token> Rest) {
    Macro &New = File.Macros.emplace_back(Macro{Rest.consume_front()});
    New.TakesArguments = !Rest.empty() && Rest[0].Text == "(" &&
                         Rest[0].Offset == New.Name.end();
    StringRef Previous;
    while (New.TakesArguments && !Rest.empty() && Previous != ")") {
      const StringRef Text = Rest.consume_front().Text;
      New.IsVariadic |= Text == "...";
      if (isName(Text) || (Text == "..." && !isName(Previous)))
        New.Parameters.push_back(Text == "..." ? "__VA_ARGS__" : Text);
      Previous = Text;
    }
    New.Body.assign(Rest.begin(), Rest.end());
    for (Token &Each : New.Body)
      Each.Definition = New.Name.Offset + 1;
  }

  SourceFile &File;
  std::vector<Group> Open;
  const Branch *Under = nullptr;
};

SourceFile::SourceFile(std::string Path, StringRef Text)
    : Path(std::move(Path)), Text(Text), Lexed(Text) {
  joinLaunchBrackets(Lexed);
  Reader(*this).read();
}

uint32_t SourceFile::startOfLine(uint32_t Offset) const {
  return static_cast<uint32_t>(Text.take_front(Offset).find_last_of("\r\n") +
                               1);
}

uint32_t SourceFile::endOfLine(uint32_t Offset) const {
  return static_cast<uint32_t>(
      std::min(Text.find_first_of("\r\n", Offset), Text.size()));
}

StringRef SourceFile::indentationAt(uint32_t Offset) const {
  return Text.substr(startOfLine(Offset)).take_while([](char C) {
    return C == ' ' || C == '\t';
  });
}

ArrayRef<StringRef> SourceFile::lines() const {
  if (Lines.empty())
    Lines = splitLines(Text);
  return Lines;
}

Place SourceFile::placeOf(uint32_t Offset) const {
  const StringRef *Next = llvm::partition_point(lines(), [&](StringRef Line) {
    return Line.begin() <= Text.begin() + Offset;
  });
  return {Path, static_cast<uint32_t>(Next - lines().begin()),
          Offset - startOfLine(Offset) + 1};
}

std::optional<uint32_t> SourceFile::offsetOf(const Place &Where) const {
  if (Where.File != Path || Where.Line == 0 || Where.Line > lines().size())
    return std::nullopt;
  return static_cast<uint32_t>(lines()[Where.Line - 1].begin() - Text.begin()) +
         Where.Column - 1;
}

Place Token::place() const { return File->placeOf(Offset); }

StringRef textOf(const Token &First, const Token &Last) {
  return First.File->Text.slice(First.Offset, Last.end());
}

} // namespace ttidy::source
