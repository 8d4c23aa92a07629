#include "app/help/manual.h"

#include "app/widgets/actions.h"
#include "app/widgets/parts.h"

#include <QAction>
#include <QDesktopServices>
#include <QFile>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QScreen>
#include <QScrollBar>
#include <QSplitter>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>
#include <QToolButton>

namespace vuescope {
namespace {

/// In the order in which one would read them. Others are reached by their links.
constexpr const char *pageNames[] = {"window",       "editing",     "stepping",     "preview",   "search", "templates",
                                     "projects",     "vue3",        "side-by-side", "migration", "fixing", "plugins",
                                     "command-line", "diagnostics", "differences",  "storage"};

QString textOfPage(const QString &path)
{
    QFile file(":/manual" + path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

/// As GitHub makes it. Qt gives a heading no anchor.
QString anchorOf(const QTextBlock &heading)
{
    static const QRegularExpression dropped(R"([^\w -])");
    return heading.text().toLower().remove(dropped).replace(u' ', u'-');
}

void loosen(QTextDocument &document)
{
    document.setDocumentMargin(16);
    for (QTextFrame *const frame : document.rootFrame()->childFrames()) {
        if (auto *const table = qobject_cast<QTextTable *>(frame)) {
            QTextTableFormat format = table->format();
            format.setCellPadding(4);
            format.setCellSpacing(0);
            format.setBorderCollapse(true);
            format.setTopMargin(8);
            format.setBottomMargin(8);
            table->setFormat(format);
        }
    }
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (QTextBlockFormat format = block.blockFormat(); format.headingLevel() > 1) {
            format.setTopMargin(18);
            QTextCursor(block).setBlockFormat(format);
        }
    }
}

} // namespace

Manual::Manual(QWidget *parent) : QDialog(parent), m_pages(new QListWidget), m_browser(new QTextBrowser)
{
    setObjectName("manualWindow");
    setWindowTitle(tr("Vuescope Manual"));
    m_pages->setAccessibleName(tr("Pages"));
    m_browser->setObjectName("manualPage");
    m_browser->setAccessibleName(windowTitle());
    m_browser->setOpenLinks(false);
    for (const char *const name : pageNames) {
        const QString path = QStringLiteral("/docs/%1.md").arg(name);
        (new QListWidgetItem(textOfPage(path).section(u'\n', 0, 0).mid(2), m_pages))->setData(Qt::UserRole, path);
    }
    QLineEdit *const search = makeField("manualSearch", tr("Find in this page"));
    QAction *const back = makeAction(this, ActionId::ManualBack, tr("Back"), [this] {
        if (m_visited.size() > 1) {
            m_visited.removeLast();
            showPage(m_visited.takeLast());
        }
    });
    addAction(back);
    addAction({}, QKeySequence::Find, search, qOverload<>(&QWidget::setFocus));
    auto *const splitter = new QSplitter;
    splitter->addWidget(m_pages);
    splitter->addWidget(m_browser);
    splitter->setSizes({220, 780});
    QVBoxLayout *const column = makeColumn(this);
    column->addLayout(makeRow({makeButton(back), search}));
    column->addWidget(splitter, 1);
    resize(QSize(1040, 760).boundedTo(screen()->availableSize() * 0.9));
    m_browser->setFocus();

    connect(m_browser, &QTextBrowser::anchorClicked, this, &Manual::follow);
    connect(m_pages, &QListWidget::currentItemChanged, this,
            [this](const QListWidgetItem *item) { showPage(item->data(Qt::UserRole).toString()); });
    connect(search, &QLineEdit::returnPressed, this, [this, search] {
        if (!m_browser->find(search->text())) {
            m_browser->moveCursor(QTextCursor::Start);
            m_browser->find(search->text());
        }
    });
    m_pages->setCurrentRow(0);
}

void Manual::follow(const QUrl &link)
{
    if (link.scheme() == u"https") {
        QDesktopServices::openUrl(link);
    } else if (const QUrl place = m_visited.back().resolved(link); !textOfPage(place.path()).isEmpty()) {
        showPage(place);
    }
}

void Manual::showPage(const QUrl &place)
{
    m_visited << place;
    m_browser->document()->setBaseUrl("qrc:/manual" + place.path());
    m_browser->setMarkdown(textOfPage(place.path()));
    loosen(*m_browser->document());
    const QSignalBlocker quiet(m_pages);
    m_pages->setCurrentIndex(
        m_pages->model()->match(m_pages->model()->index(0, 0), Qt::UserRole, place.path()).value(0));
    for (QTextBlock block = m_browser->document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 && anchorOf(block) == place.fragment()) {
            // Coming from below leaves the heading at the top.
            m_browser->moveCursor(QTextCursor::End);
            m_browser->setTextCursor(QTextCursor(block));
        }
    }
}

} // namespace vuescope
