#include "play/line_editor.hpp"

#include <histedit.h>

#include <clocale>
#include <cstdio>
#include <memory>
#include <new>

#include "cli/console.hpp"
#include "read/text.hpp"

namespace chomp::app {
namespace {

class Editor {
 public:
  Editor() {
    constexpr int kLinesRemembered = 200;
    if (!history_ || !editor_) throw std::bad_alloc();
    history(history_.get(), &event_, H_SETSIZE, kLinesRemembered);
    el_set(editor_.get(), EL_CLIENTDATA, this);
    el_set(editor_.get(), EL_PROMPT, prompt_of);
    el_set(editor_.get(), EL_EDITOR, "emacs");
    el_set(editor_.get(), EL_HIST, history, history_.get());
    el_set(editor_.get(), EL_SIGNAL, 1);  // So that Ctrl-Z and a resized window are heeded.
    el_source(editor_.get(), nullptr);
  }

  std::optional<std::string> read(const std::string& prompt) {
    prompt_ = prompt;
    int size = 0;
    const char* line = el_gets(editor_.get(), &size);
    if (line == nullptr || size <= 0) return std::nullopt;
    std::string text(trimmed(line));
    if (!text.empty()) history(history_.get(), &event_, H_ENTER, text.c_str());
    return text;
  }

 private:
  static char* prompt_of(EditLine* editor) {
    void* self = nullptr;
    el_get(editor, EL_CLIENTDATA, &self);
    return static_cast<Editor*>(self)->prompt_.data();
  }

  std::unique_ptr<History, decltype(&history_end)> history_{history_init(), history_end};
  std::unique_ptr<EditLine, decltype(&el_end)> editor_{el_init("chomp", stdin, stdout, stderr), el_end};
  HistEvent event_{};
  std::string prompt_;
};

LineEditor open_line_editor() {
  // NOLINTNEXTLINE(concurrency-mt-unsafe): no worker runs yet. libedit takes its encoding from the locale.
  std::setlocale(LC_CTYPE, "");
  remember_terminal();
  return [editor = std::make_shared<Editor>()](const std::string& prompt) { return editor->read(prompt); };
}

}  // namespace

extern "C" OpenLineEditor* const chomp_editor = open_line_editor;

}  // namespace chomp::app
