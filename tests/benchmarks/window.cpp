#include "app/editor/editor.h"
#include "app/editor/highlighter.h"
#include "app/preview/preview_pane.h"
#include "app/render/render_pane.h"
#include "app/stepper/stepper.h"
#include "app/widgets/parts.h"
#include "app/window/shell.h"
#include "tests/benchmarks/measure.h"

#include <KSyntaxHighlighting/Repository>
#include <KSyntaxHighlighting/SyntaxHighlighter>
#include <KSyntaxHighlighting/Theme>

#include <QAbstractEventDispatcher>
#include <QApplication>
#include <QCheckBox>
#include <QSlider>
#include <QTemporaryDir>
#include <QTest>
#include <thread>

namespace vuescope::bench {
namespace {

using namespace std::chrono_literals;

/// Runs the event loop, and notes when widgets are painted.
class PaintWatcher : public QObject {
public:
    explicit PaintWatcher(QWidget &text) : m_text(text) { qApp->installEventFilter(this); }

    struct Times {
        double echo = 0;
        double settled = 0;
    };

    /// Does `act`, and waits until the text has been painted and, once `isDone` holds, until nothing more is.
    template <typename Act, typename Done> Times time(Act act, Done isDone, bool paintsText = true)
    {
        m_times = {};
        m_clock.start();
        act();
        while ((paintsText && m_times.echo == 0) || !isDone()) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        m_times.settled = seconds();
        drain();
        return m_times;
    }

    /// Does `act`, and waits only until the text has been painted.
    template <typename Act, typename Idle> double timeEcho(Act act, Idle changedNothing)
    {
        m_times = {};
        m_clock.start();
        act();
        while (m_times.echo == 0 && !changedNothing()) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        return m_times.echo;
    }

    /// Handles what is waiting. Painting can post more, so two quiet rounds must pass.
    void drain()
    {
        for (int quiet = 0; quiet < 2; ++quiet) {
            quiet = QAbstractEventDispatcher::instance()->processEvents(QEventLoop::AllEvents) ||
                            std::exchange(m_painted, false)
                        ? -1
                        : quiet;
        }
    }

    bool eventFilter(QObject *receiver, QEvent *event) override
    {
        if (event->type() == QEvent::Paint) {
            m_textPainted = m_textPainted || receiver == &m_text;
        } else if (event->type() == QEvent::UpdateRequest && receiver == m_text.window()) {
            // Delivered from here, so that the clock is read when the whole window has been painted and flushed.
            m_textPainted = false;
            receiver->event(event);
            m_painted = true;
            m_times.settled = seconds();
            m_times.echo = m_textPainted && m_times.echo == 0 ? m_times.settled : m_times.echo;
            return true;
        }
        return false;
    }

private:
    double seconds() const { return static_cast<double>(m_clock.nsecsElapsed()) / 1e9; }

    QWidget &m_text;
    QElapsedTimer m_clock;
    Times m_times;
    bool m_textPainted = false;
    bool m_painted = false;
};

/// What is typed at each place, and then deleted again key by key: 82 keys.
constexpr QStringView typedText = u"<p title=\"a b\" :id=\"x\">{{ n }}</p><!-- c ";

/// Just after a tag near the start, the middle and the end of the template.
std::vector<int> typingPlaces(Inspection &inspection)
{
    const Range range = inspection.result() != nullptr ? inspection.result()->source.range() : Range();
    const QString &text = inspection.document()->text();
    const auto afterTagFrom = [&](qsizetype from) {
        return inspection.document()->buffer().toDocument(static_cast<int>(text.indexOf(u'>', from)) + 1);
    };
    return {afterTagFrom(range.start), afterTagFrom(range.start + range.length() / 2),
            afterTagFrom(std::max<qsizetype>(0, text.lastIndexOf(u'<', range.end - 10)))};
}

void goTo(QPlainTextEdit &editor, int place)
{
    QTextCursor cursor = editor.textCursor();
    cursor.setPosition(place);
    editor.setTextCursor(cursor);
    editor.centerCursor();
    QTest::qWait(700);
}

void sendKey(QPlainTextEdit &editor, qsizetype index)
{
    const bool deleting = index >= typedText.size();
    QKeyEvent press(QEvent::KeyPress, deleting ? int{Qt::Key_Backspace} : typedText[index].toUpper().unicode(),
                    Qt::NoModifier, deleting ? QString() : typedText[index]);
    QCoreApplication::sendEvent(&editor, &press);
}

struct Samples {
    std::vector<double> echo;
    std::vector<double> settled;
};

template <typename Done, typename Rest>
Samples typeInto(QPlainTextEdit &editor, const std::vector<int> &places, Done isDone, Rest isAtRest)
{
    Samples samples;
    PaintWatcher watcher(*editor.viewport());
    for (const int place : places) {
        goTo(editor, place);
        for (qsizetype index = 0; index < 2 * typedText.size(); ++index) {
            const int revision = editor.document()->revision();
            const PaintWatcher::Times times = watcher.time([&] { sendKey(editor, index); }, isDone, false);
            // A key that steps over a closer changes nothing, and would flatter the figures.
            if (editor.document()->revision() != revision) {
                samples.echo.push_back(times.echo);
                samples.settled.push_back(times.settled);
            }
            watcher.time([] {}, isAtRest, false);
        }
    }
    return samples;
}

/// Keys come at their time, whatever the window is doing. Each echo counts from when its key was due.
std::vector<double> typeInBursts(QPlainTextEdit &editor, const std::vector<int> &places)
{
    constexpr std::chrono::milliseconds pauses[] = {4ms, 9ms, 14ms, 30ms, 6ms, 60ms, 11ms};
    std::vector<double> echoes;
    PaintWatcher watcher(*editor.viewport());
    for (const int place : places) {
        goTo(editor, place);
        auto due = std::chrono::steady_clock::now();
        for (qsizetype index = 0; index < 2 * typedText.size(); ++index) {
            due += pauses[static_cast<size_t>(index) % std::size(pauses)];
            while (std::chrono::steady_clock::now() < due) {
                QAbstractEventDispatcher::instance()->processEvents(QEventLoop::AllEvents);
                std::this_thread::sleep_for(100us);
            }
            const std::chrono::duration<double> late = std::chrono::steady_clock::now() - due;
            const int revision = editor.document()->revision();
            const double echo = watcher.timeEcho([&] { sendKey(editor, index); },
                                                 [&] { return editor.document()->revision() == revision; });
            if (editor.document()->revision() != revision) {
                echoes.push_back(late.count() + echo);
            }
        }
    }
    return echoes;
}

/// The real window with a file open in it.
struct Bench {
    explicit Bench(const QString &path)
        : shell({path}), inspection(shell.window().inspection()), editor(*shell.window().findChild<Editor *>()),
          render(*shell.window().findChild<RenderPane *>())
    {
        std::ignore = QTest::qWaitFor([this] { return inspection.isCurrent(); }, 600'000);
    }

    auto isCurrent() const
    {
        return [this] { return inspection.isCurrent() && render.isSettled(); };
    }
    auto isAtRest() const
    {
        return [this] { return inspection.document()->isSettled(); };
    }
    void trigger(const char *name) { shell.window().findChild<QAction *>(name)->trigger(); }

    Shell shell;
    Inspection &inspection;
    Editor &editor;
    const RenderPane &render;
};

} // namespace

QJsonObject measureKeystrokes(const QString &path)
{
    Bench bench(path);
    const std::vector<int> places = typingPlaces(bench.inspection);
    const Samples ours = typeInto(bench.editor, places, bench.isCurrent(), bench.isAtRest());
    const std::vector<double> overlapping = typeInBursts(bench.editor, places);
    bench.trigger("show-preview");
    const PreviewPane &preview = *bench.shell.window().findChild<PreviewPane *>();
    // Preview is for components of a usual size. A large one is past its limits.
    const Samples previewed = typeInto(
        bench.editor, bench.inspection.document()->text().size() < 50'000 ? places : std::vector<int>(),
        [&] { return bench.inspection.isCurrent() && preview.isSettled(); },
        [&] { return bench.inspection.document()->isSettled() && preview.isSettled(); });
    bench.shell.window().hide();

    const KSyntaxHighlighting::Repository repository;
    QPlainTextEdit bare;
    bare.setFont(QFont(codeFont().family(), codeFont().pointSize()));
    bare.setLineWrapMode(QPlainTextEdit::NoWrap);
    bare.resize(bench.editor.size());
    auto *const highlighter = new KSyntaxHighlighting::SyntaxHighlighter(bare.document());
    highlighter->setTheme(repository.defaultTheme());
    highlighter->setDefinition(syntaxFor({}));
    bare.setPlainText(bench.inspection.document()->text());
    bare.show();
    const auto always = [] { return true; };
    const Samples plain = typeInto(bare, places, always, always);
    return {{"bare", percentile95(plain.echo)},
            {"bareOverlapping", percentile95(typeInBursts(bare, places))},
            {"overlapping", percentile95(overlapping)},
            {"echo", percentile95(ours.echo)},
            {"settled", percentile95(ours.settled)},
            {"previewed", previewed.settled.empty() ? 0 : percentile95(previewed.settled)}};
}

QJsonObject measureWindowTasks(const QString &path)
{
    QJsonObject seconds;
    std::optional<Bench> bench;
    seconds["start"] = secondsFor([&] { bench.emplace(path); });
    PaintWatcher watcher(*bench->editor.viewport());
    watcher.drain();
    const auto timed = [&](auto act) { return watcher.time(act, bench->isCurrent(), false).settled; };
    const auto command = [&](const char *name) { return timed([&] { bench->trigger(name); }); };
    const auto keystroke = [&] {
        return percentile95(
            typeInto(bench->editor, typingPlaces(bench->inspection), bench->isCurrent(), bench->isAtRest()).settled);
    };

    seconds["keystroke"] = keystroke();
    command("side-by-side");
    seconds["keystrokeSideBySide"] = keystroke();
    command("side-by-side");
    seconds["startStepping"] = command("step-first");
    auto &slider = *bench->shell.window().findChild<QSlider *>("stepSlider");
    std::vector<double> jumps;
    for (int jump = 1; jump <= 100; ++jump) {
        jumps.push_back(
            timed([&] { slider.setValue(static_cast<int>(qint64{slider.maximum()} * (jump * 37 % 101) / 100)); }));
    }
    seconds["stepJump"] = percentile95(jumps);
    command("stop");
    command("collapse");
    command("show-options");
    seconds["switchOption"] = timed([&] { bench->shell.window().findChild<QCheckBox *>("comments")->click(); });
    command("show-attributes");
    seconds["keystrokeWithAttributes"] = keystroke();
    seconds["showRender"] = command("show-render");
    seconds["pin"] = command("pin");
    command("pin");
    seconds["showJson"] = command("show-json");
    command("show-attributes");
    seconds["expandAll"] = command("expand");
    seconds["keystrokeExpanded"] = keystroke();
    return seconds;
}

QJsonObject measureRestoring(const QString &path)
{
    const QTemporaryDir folder;
    QJsonObject seconds;
    for (const int count : {1, 100, 200, 400}) {
        SavedWork work;
        for (int index = 0; index < count; ++index) {
            work.tabs.push_back({folder.filePath(QStringLiteral("%1.vue").arg(index)), 0, {}});
            QFile::copy(path, work.tabs.back().path);
        }
        Preferences().setSavedWork(work);
        std::optional<Shell> shell;
        seconds[QString::number(count)] = secondsFor([&] {
            const Inspection &inspection = shell.emplace(QStringList()).window().inspection();
            while (!inspection.isCurrent()) {
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            }
        });
    }
    return seconds;
}

QJsonObject measureGrowth(const QString &path)
{
    Bench bench(path);
    bench.editor.setUndoRedoEnabled(false);
    const auto typeKeys = [&](size_t count) {
        PaintWatcher watcher(*bench.editor.viewport());
        bench.editor.setCaret(bench.inspection.document()->buffer().toFile(typingPlaces(bench.inspection)[1]));
        for (size_t typed = 0; typed < count; typed += 2 * static_cast<size_t>(typedText.size())) {
            for (const QChar key : typedText) {
                watcher.time([&] { QTest::keyClick(&bench.editor, key.toLatin1()); }, bench.isAtRest(), false);
            }
            for (qsizetype index = 0; index < typedText.size(); ++index) {
                watcher.time([&] { QTest::keyClick(&bench.editor, Qt::Key_Backspace); }, bench.isAtRest());
            }
        }
        QTest::qWait(1000);
        return static_cast<qint64>(heapInUse());
    };
    const qint64 warm = typeKeys(1000);
    return {{"heapAfter1000Keys", warm}, {"heapAfter10000More", typeKeys(10'000)}};
}

} // namespace vuescope::bench
