#include "app/typing/completion.h"

#include "app/jobs/workers.h"
#include "app/typing/surroundings.h"
#include "parser/file_analysis.h"
#include "parser/inspect/outline.h"
#include "parser/text/javascript.h"

namespace vuescope {
namespace {

QStringList wordsIn(const char *list) { return QString(list).split(u' ', Qt::SkipEmptyParts); }

QStringList prefixed(const QString &prefix, QStringList words)
{
    std::ranges::for_each(words, [&](QString &word) { word.prepend(prefix); });
    return words;
}

class Completer {
public:
    Completer(const QString &text, int caret, const FileSettings &settings, const QString &path, Navigator &navigator)
        : m_text(viewOf(text)), m_caret(caret), m_isVue3(settings.options.isVue3()),
          m_at(m_text, caret, settings.kind.value_or(FileKind::Template)),
          m_file(analyzeFile(withTagFinished(text), settings, workerChecker())),
          m_words(navigator.vocabularyAt(path, m_file, caret, m_at.piece.name))
    {
    }

    Completions run() const
    {
        using enum Surroundings::Place;
        if (m_at.place == StartTag && m_at.piece.nameRange().end == m_caret) {
            return {m_at.piece.nameRange().start, tags()};
        }
        if (m_at.place == EndTag && !m_at.open.empty()) {
            return {m_at.piece.nameRange().start, {toQString(m_at.open.back().name)}};
        }
        if (m_at.place == StartTag) {
            return inStartTag();
        }
        // A template may be in a string, or in Pug.
        const bool isInTemplate = m_at.isCode() && m_file.templateAt(m_caret).has_value();
        return m_at.place == Expression || isInTemplate ? inExpression() : Completions();
    }

private:
    /// The names that a half-typed tag declares count too.
    QString withTagFinished(QString text) const
    {
        const MarkupPiece &tag = m_at.piece;
        const std::optional<MarkupPiece> whole =
            tag.quoteAt >= 0 ? MarkupScanner(m_text, tag.range.start).next() : std::nullopt;
        return whole && !whole->isFinished ? text.insert(whole->range.end, u'>') : text;
    }

    int startOfWord(bool (*isPart)(char16_t)) const
    {
        int start = m_caret;
        while (start > 0 && isPart(m_text[static_cast<size_t>(start - 1)])) {
            --start;
        }
        return start;
    }

    /// A plugin may have registered them in a way that cannot be followed.
    QStringList tagsInUse() const
    {
        QStringList tags;
        for (const AnalyzedTemplate &entry : m_file.templates) {
            for (const WrittenElement &element : entry.view->markup().elements) {
                if (!element.isNative && element.tag != m_at.piece.name) {
                    tags << toQString(element.tag);
                }
            }
        }
        return tags;
    }

    QStringList tags() const
    {
        QStringList own = m_words.components + tagsInUse();
        own.sort(Qt::CaseInsensitive);
        QStringList components = own + wordsIn("component keep-alive transition transition-group") +
                                 wordsIn(m_isVue3 ? "suspense teleport" : "");
        const bool isPascal = isAsciiUpper(unitAt(m_at.piece.name, 0));
        for (QString &name : components) {
            name = isPascal ? camelized(viewOf(u'-' + name)) : hyphenated(viewOf(name));
        }
        return isPascal
                   ? components
                   : components + wordsIn("a abbr address article aside audio b blockquote br button canvas caption "
                                          "circle code col colgroup datalist dd del details dialog div dl dt em "
                                          "fieldset figcaption figure footer form g h1 h2 h3 h4 h5 h6 header hr i "
                                          "iframe img input ins kbd label legend li line main mark meter nav ol "
                                          "optgroup option output p path picture pre progress q rect s script "
                                          "section select slot small source span strong style sub summary sup svg "
                                          "table tbody td template textarea tfoot th thead time tr u ul video");
    }

    QStringList modifiersOf(Text directive) const
    {
        if (directive.starts_with(u'@') || directive.starts_with(u"v-on")) {
            return wordsIn("stop prevent self capture once passive exact enter tab esc space delete up down left right "
                           "middle ctrl alt shift meta") +
                   wordsIn(m_isVue3 ? "" : "native");
        }
        if (directive.starts_with(u':') || directive.starts_with(u"v-bind")) {
            return wordsIn(m_isVue3 ? "prop attr camel" : "sync prop camel");
        }
        return wordsIn(directive.starts_with(u"v-model") ? "lazy number trim" : "");
    }

    Completions inStartTag() const
    {
        const int start = startOfWord([](char16_t c) { return !isSpace(c) && !isQuote(c); });
        const Text typed = textIn(m_text, Range{start, m_caret});
        if (const size_t dot = typed.rfind(u'.'); dot != notFound) {
            return {start + static_cast<int>(dot) + 1, modifiersOf(typed)};
        }
        const QStringList plain = m_words.props + wordsIn("class style key ref id title href src alt type name value "
                                                          "placeholder disabled");
        const QStringList events = wordsIn("click dblclick input change submit focus blur keydown keyup mousedown "
                                           "mouseup mouseenter mouseleave contextmenu scroll load");
        const bool isLong = typed.starts_with(u"v-on:") || typed.starts_with(u"v-bind:");
        return {start,
                m_words.props +
                    wordsIn("v-if v-else-if v-else v-for v-show v-model v-slot v-bind v-on v-text v-html v-once v-pre "
                            "v-cloak") +
                    wordsIn(m_isVue3 ? "v-memo" : "") + plain + prefixed(isLong ? "v-bind:" : ":", plain) +
                    prefixed(isLong ? "v-on:" : "@", events),
                true};
    }

    /// Innermost first.
    QStringList declaredNames() const
    {
        QStringList names;
        const std::optional<size_t> index = m_file.templateAt(m_caret);
        if (!index) {
            return names;
        }
        const View &view = *m_file.templates[*index].view;
        Arena arena;
        const NodePath path = pathAt(view, view.source.offsetAt(m_caret));
        for (size_t level = 0; level < path.size(); ++level) {
            NodeScope scope = view.scopeOf(path[level].node);
            if (level + 1 < path.size() && path[level + 1].place == Child::Place::Beside) {
                scope.binders.resize(scope.bindersSeenBeside);
            }
            for (const EmbeddedCode &binder : scope.binders) {
                std::ranges::for_each(binder.parse(arena).bindings,
                                      [&](const js::Binding &each) { names.prepend(toQString(each.name->text)); });
            }
        }
        return names;
    }

    Completions inExpression() const
    {
        const int start = startOfWord([](char16_t c) { return isWordCharacter(c) || c == u'$' || c > 0xBF; });
        const Text before = trimmed(textIn(m_text, Range{std::max(0, start - 40), start}));
        if (before.ends_with(u'.') && !before.ends_with(u"...")) {
            return {};
        }
        if (!m_isVue3 && before.ends_with(u'|') && !before.ends_with(u"||")) {
            return {start, m_words.filters};
        }
        const Text attribute = m_at.quote != 0 ? m_at.piece.attribute : Text();
        return {start, declaredNames() + m_words.variables +
                           wordsIn(attribute.starts_with(u'@') || attribute.starts_with(u"v-on:") ? "$event" : "") +
                           wordsIn("$attrs $emit $props $refs $slots") +
                           wordsIn(m_isVue3 ? "" : "$listeners $scopedSlots")};
    }

    Text m_text;
    int m_caret;
    bool m_isVue3;
    Surroundings m_at;
    FileAnalysis m_file;
    Navigator::Vocabulary m_words;
};

} // namespace

Completions completionsAt(const QString &text, int caret, const FileSettings &settings, const QString &path,
                          Navigator &navigator)
{
    Completions found = Completer(text, caret, settings, path, navigator).run();
    found.words.removeAll(QString());
    found.words.removeDuplicates();
    return found;
}

bool takesValue(const QString &attribute)
{
    return !isAmong(viewOf(attribute), {u"v-else", u"v-once", u"v-pre", u"v-cloak", u"v-slot", u"disabled"});
}

} // namespace vuescope
