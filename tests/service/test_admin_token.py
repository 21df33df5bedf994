import pytest

from fleetlog.service import Settings


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32"])
@pytest.mark.parametrize("written", ["J%`rjCj;", "a-b_c.d~\r\n"])
def test_a_token_that_is_mostly_punctuation_is_read_however_it_was_saved(
    tmp_path, written, encoding
):
    settings = Settings(data=tmp_path)
    settings.admin_token_file.write_bytes(written.encode(encoding))
    assert settings.resolve_admin_token() == written.strip()
