#include "runtime/message.hpp"

#include <algorithm>

namespace chomp {

Message Message::parameter(std::string_view name, std::string_view value) {
  Message message = fmt::format("--{}{}{}", name, value.empty() ? "" : " ", value);
  message.mentions_ = {{.size = message.size(), .name = std::string(name), .value = std::string(value)}};
  return message;
}

Message Message::command(std::string_view name) {
  Message message = fmt::format("chomp {}", name);
  message.mentions_ = {{.size = message.size(), .name = std::string(name), .is_command = true}};
  return message;
}

bool Message::names(std::string_view parameter) const {
  return std::ranges::any_of(mentions_,
                             [&](const Mention& own) { return !own.is_command && own.name == parameter; });
}

Message& Message::operator+=(const Message& more) {
  for (const Mention& mention : std::vector(more.mentions_)) mentions_.emplace_back(mention).start += size();
  append(more);
  return *this;
}

Message filled_form(std::string_view form, std::initializer_list<Message> fillings) {
  Message message;
  const Message* filling = fillings.begin();
  for (std::size_t open = 0; (open = form.find('{')) != std::string_view::npos;) {
    const std::string_view gap = form.substr(open + 1, form.find('}', open) - open - 1);
    const std::string_view first = gap.substr(0, gap.find(' '));
    const std::string_view rest = gap.substr(std::min(first.size() + 1, gap.size()));
    message += form.substr(0, open);
    if (gap.empty()) {
      message += *filling++;
    } else {
      message += first == "chomp" ? Message::command(rest) : Message::parameter(first.substr(2), rest);
    }
    form.remove_prefix(open + gap.size() + 2);
  }
  message += form;
  return message;
}

}  // namespace chomp
