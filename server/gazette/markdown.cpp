#include "server/gazette/markdown.hpp"

#include <cmark.h>

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <cstdlib>
#include <memory>
#include <sstream>
#include <vector>

#include "server/gazette/passages.hpp"
#include "server/gazette/templates.hpp"

namespace despatch::gazette {
namespace {

// With no CMARK_OPT_UNSAFE among them, cmark itself drops whatever HTML or script the edits below might miss.
constexpr int markdown_options = CMARK_OPT_SMART | CMARK_OPT_HARDBREAKS | CMARK_OPT_VALIDATE_UTF8;
constexpr int heading_within_an_article = 4;

// Each is listed after its children, so that replacing one disturbs none that is still to come.
std::vector<cmark_node*> nodes_of(cmark_node* document) {
  std::vector<cmark_node*> nodes;
  const std::unique_ptr<cmark_iter, void (*)(cmark_iter*)> walk{cmark_iter_new(document), cmark_iter_free};
  for (cmark_event_type step{}; (step = cmark_iter_next(walk.get())) != CMARK_EVENT_DONE;) {
    if (step == CMARK_EVENT_ENTER) nodes.push_back(cmark_iter_get_node(walk.get()));
  }
  std::ranges::reverse(nodes);
  return nodes;
}

cmark_node* text_node(const char* words) {
  cmark_node* const text = cmark_node_new(CMARK_NODE_TEXT);
  cmark_node_set_literal(text, words);
  return text;
}

void replace_node(cmark_node* old, cmark_node* fresh) {
  cmark_node_replace(old, fresh);
  cmark_node_free(old);
}

// A picture becomes a link to it. An address that is not a whole one on the web leaves only its words.
void relink(cmark_node* node) {
  std::string address = cmark_node_get_url(node);
  if (boost::istarts_with(address, "www.")) address.insert(0, "https://");
  const bool leads_out = boost::istarts_with(address, "https://") || boost::istarts_with(address, "http://") ||
                         boost::istarts_with(address, "mailto:");
  cmark_node* const fresh = cmark_node_new(leads_out ? CMARK_NODE_LINK : CMARK_NODE_CUSTOM_INLINE);
  if (leads_out) cmark_node_set_url(fresh, address.c_str());
  while (cmark_node* const child = cmark_node_first_child(node)) {
    if (cmark_node_append_child(fresh, child) == 0) cmark_node_free(child);
  }
  if (cmark_node_first_child(fresh) == nullptr) cmark_node_append_child(fresh, text_node(address.c_str()));
  replace_node(node, fresh);
}

cmark_node* paragraph_as_typed(const char* typed) {
  cmark_node* const paragraph = cmark_node_new(CMARK_NODE_PARAGRAPH);
  std::istringstream lines{typed};
  for (std::string line; std::getline(lines, line);) {
    if (cmark_node_first_child(paragraph) != nullptr)
      cmark_node_append_child(paragraph, cmark_node_new(CMARK_NODE_LINEBREAK));
    cmark_node_append_child(paragraph, text_node(line.c_str()));
  }
  return paragraph;
}

void make_harmless(cmark_node* node) {
  const cmark_node_type type = cmark_node_get_type(node);
  if (type == CMARK_NODE_HTML_INLINE) {
    replace_node(node, text_node(cmark_node_get_literal(node)));
  } else if (type == CMARK_NODE_HTML_BLOCK) {
    replace_node(node, paragraph_as_typed(cmark_node_get_literal(node)));
  } else if (type == CMARK_NODE_LINK || type == CMARK_NODE_IMAGE) {
    relink(node);
  } else if (type == CMARK_NODE_HEADING) {
    cmark_node_set_heading_level(node, heading_within_an_article);
  }
}

std::string html_of_prose(std::string_view markdown) {
  const std::unique_ptr<cmark_node, void (*)(cmark_node*)> document{
      cmark_parse_document(markdown.data(), markdown.size(), markdown_options), cmark_node_free};
  for (cmark_node* const node : nodes_of(document.get())) make_harmless(node);
  const std::unique_ptr<char, void (*)(void*)> html{cmark_render_html(document.get(), markdown_options), std::free};
  return boost::replace_all_copy(std::string{html.get()}, "<a href=", R"(<a rel="nofollow ugc noreferrer" href=)");
}

std::string html_of_table(const Table& table) {
  if (table.rows.empty()) return {};
  const auto row_of = [](const std::vector<std::string>& cells) { return if_any(List(cells.begin(), cells.end())); };
  List rows;
  for (const std::vector<std::string>& cells : table.rows) rows.push_back(row_of(cells));
  return render("table", {{"headings", row_of(table.headings)}, {"rows", rows}});
}

}  // namespace

std::string html_of_markdown(std::string_view markdown) {
  std::string html;
  for (const auto& [prose, table] : passages_of(std::string{markdown}))
    html += html_of_prose(prose) + html_of_table(table);
  return html;
}

}  // namespace despatch::gazette
