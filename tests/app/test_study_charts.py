from mazeviz.app.panels import study_charts
from mazeviz.render.charts import page as charts
from mazeviz.render.paint import Painter


def test_every_chart_holds_as_many_mazes_as_the_count_says(open_window, monkeypatch):
    """Each chart is painted in a colour that tells how many samples it was given."""
    said, slots = [], []
    chart_slots, text = charts.chart_slots, Painter.text

    def paint_counts(p, rect, results, key):
        first, second = (len(results.values(index, key)) for index in range(2))
        p.surface.fill((first, second, 0))
        return []

    def note_slots(*arguments):
        slots[:] = chart_slots(*arguments)
        return slots

    def note_count(p, words, *arguments, **options):
        if "of 200 mazes each" in words:
            said.append(int(words.split()[0]))
            surfaces.append(p.surface)
        return text(p, words, *arguments, **options)

    surfaces = []
    monkeypatch.setattr(charts, "draw_histogram", paint_counts)
    monkeypatch.setattr(charts, "chart_slots", note_slots)
    monkeypatch.setattr(Painter, "text", note_count)
    monkeypatch.setattr(study_charts, "REDRAW_EVERY", 0)
    monkeypatch.setattr("mazeviz.analysis.studies.study.MOST_SEEDS", 3)
    app = open_window()
    app.keys("3")
    app.frames(10)

    def agrees_and_is_finished():
        shown = {tuple(surfaces[-1].get_at(slot.center))[:2] for slot in slots}
        assert shown == {(said[-1], said[-1])}
        return said[-1] == 200

    app.until(agrees_and_is_finished)
    assert len(slots) == 9
