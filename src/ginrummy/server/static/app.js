const __vite__mapDeps=(i,m=__vite__mapDeps,d=(m.f||(m.f=["Unseen.css","Inbox.css","laterPages.css","SearchStrips.css"])))=>i.map(i=>d[i]);
var e,t,n,r,i,a,o,s,c,l,u,d,f,p,m={},h=[],g=/acit|ex(?:s|g|n|p|$)|rph|grid|ows|mnc|ntw|ine[ch]|zoo|^ord|itera/i,_=Array.isArray;function v(e,t){for(var n in t)e[n]=t[n];return e}function y(e){e&&e.parentNode&&e.parentNode.removeChild(e)}function b(t,n,r){var i,a,o,s={};for(o in n)o==`key`?i=n[o]:o==`ref`?a=n[o]:s[o]=n[o];if(arguments.length>2&&(s.children=arguments.length>3?e.call(arguments,2):r),typeof t==`function`&&t.defaultProps!=null)for(o in t.defaultProps)s[o]===void 0&&(s[o]=t.defaultProps[o]);return x(t,s,i,a,null)}function x(e,r,i,a,o){var s={type:e,props:r,key:i,ref:a,__k:null,__:null,__b:0,__e:null,__c:null,constructor:void 0,__v:o??++n,__i:-1,__u:0};return o==null&&t.vnode!=null&&t.vnode(s),s}function S(){return{current:null}}function C(e){return e.children}function w(e,t){this.props=e,this.context=t}function T(e,t){if(t==null)return e.__?T(e.__,e.__i+1):null;for(var n;t<e.__k.length;t++)if((n=e.__k[t])!=null&&n.__e!=null)return n.__e;return typeof e.type==`function`?T(e):null}function E(e){if(e.__P&&e.__d){var n=e.__v,r=n.__e,i=[],a=[],o=v({},n);o.__v=n.__v+1,t.vnode&&t.vnode(o),ae(e.__P,o,n,e.__n,e.__P.namespaceURI,32&n.__u?[r]:null,i,r??T(n),!!(32&n.__u),a),o.__v=n.__v,o.__.__k[o.__i]=o,se(i,o,a),n.__e=n.__=null,o.__e!=r&&D(o)}}function D(e){if((e=e.__)!=null&&e.__c!=null)return e.__e=e.__c.base=null,e.__k.some(function(t){if(t!=null&&t.__e!=null)return e.__e=e.__c.base=t.__e}),D(e)}function O(e){(!e.__d&&(e.__d=!0)&&r.push(e)&&!k.__r++||i!=t.debounceRendering)&&((i=t.debounceRendering)||a)(k)}function k(){try{for(var e,t=1;r.length;)r.length>t&&r.sort(o),e=r.shift(),t=r.length,E(e)}finally{r.length=k.__r=0}}function ee(e,t,n,r,i,a,o,s,c,l,u){var d,f,p,g,_,v,y=r&&r.__k||h,b=t.length;for(c=te(n,t,y,c,b),d=0;d<b;d++)(p=n.__k[d])!=null&&(f=p.__i!=-1&&y[p.__i]||m,p.__i=d,v=ae(e,p,f,i,a,o,s,c,l,u),g=p.__e,p.ref&&f.ref!=p.ref&&(f.ref&&ue(f.ref,null,p),u.push(p.ref,p.__c||g,p)),_==null&&g!=null&&(_=g),4&p.__u?(c=ne(p,c,e),f.__e&&(f.__e=null)):typeof p.type==`function`&&v!==void 0?c=v:g&&(c=g.nextSibling),p.__u&=-7);return n.__e=_,c}function te(e,t,n,r,i){var a,o,s,c,l,u=n.length,d=u,f=0;for(e.__k=Array(i),a=0;a<i;a++)(o=t[a])!=null&&typeof o!=`boolean`&&typeof o!=`function`?(typeof o==`string`||typeof o==`number`||typeof o==`bigint`||o.constructor==String?o=e.__k[a]=x(null,o,null,null,null):_(o)?o=e.__k[a]=x(C,{children:o},null,null,null):o.constructor===void 0&&o.__b>0?o=e.__k[a]=x(o.type,o.props,o.key,o.ref?o.ref:null,o.__v):e.__k[a]=o,c=a+f,o.__=e,o.__b=e.__b+1,s=null,(l=o.__i=re(o,n,c,d))!=-1&&(d--,(s=n[l])&&(s.__u|=2)),s==null||s.__v==null?(l==-1&&(i>u?f--:i<u&&f++),typeof o.type!=`function`&&(o.__u|=4)):l!=c&&(l==c-1?f--:l==c+1?f++:(l>c?f--:f++,o.__u|=4))):e.__k[a]=null;if(d)for(a=0;a<u;a++)(s=n[a])!=null&&!(2&s.__u)&&(s.__e==r&&(r=T(s)),de(s,s));return r}function ne(e,t,n){var r,i;if(typeof e.type==`function`){for(r=e.__k,i=0;r&&i<r.length;i++)r[i]&&(r[i].__=e,t=ne(r[i],t,n));return t}e.__e!=t&&(t&&e.type&&!t.parentNode&&(t=T(e)),t=n.insertBefore(e.__e,t||null));do t&&=t.nextSibling;while(t!=null&&t.nodeType==8);return t}function re(e,t,n,r){var i,a,o,s=e.key,c=e.type,l=t[n],u=l!=null&&!(2&l.__u);if(l===null&&s==null||u&&s==l.key&&c==l.type)return n;if(r>+!!u){for(i=n-1,a=n+1;i>=0||a<t.length;)if((l=t[o=i>=0?i--:a++])!=null&&!(2&l.__u)&&s==l.key&&c==l.type)return o}return-1}function A(e,t,n){t[0]==`-`?e.setProperty(t,n??``):e[t]=n==null?``:typeof n!=`number`||g.test(t)?n:n+`px`}function j(e,t,n,r,i){var a,o;e:if(t==`style`){if(typeof n==`string`)e.style.cssText=n;else{if(typeof r==`string`&&(e.style.cssText=r=``),r)for(t in r)n&&t in n||A(e.style,t,``);if(n)for(t in n)r&&n[t]==r[t]||A(e.style,t,n[t])}}else if(t[0]==`o`&&t[1]==`n`)a=t!=(t=t.replace(u,`$1`)),o=t.toLowerCase(),t=o in e||t==`onFocusOut`||t==`onFocusIn`?o.slice(2):t.slice(2),e.l||={},e.l[t+a]=n,n?r?n[l]=r[l]:(n[l]=d,e.addEventListener(t,a?p:f,a)):e.removeEventListener(t,a?p:f,a);else{if(i==`http://www.w3.org/2000/svg`)t=t.replace(/xlink(H|:h)/,`h`).replace(/sName$/,`s`);else if(t!=`width`&&t!=`height`&&t!=`href`&&t!=`list`&&t!=`form`&&t!=`tabIndex`&&t!=`download`&&t!=`rowSpan`&&t!=`colSpan`&&t!=`role`&&t!=`popover`&&t in e)try{e[t]=n??``;break e}catch{}typeof n==`function`||(n==null||!1===n&&t[4]!=`-`?e.removeAttribute(t):e.setAttribute(t,t==`popover`&&n==1?``:n))}}function ie(e){return function(n){if(this.l){var r=this.l[n.type+e];if(n[c]==null)n[c]=d++;else if(n[c]<r[l])return;return r(t.event?t.event(n):n)}}}function ae(e,n,r,i,a,o,s,c,l,u){var d,f,p,m,g,b,x,S,E,D,O,k,te,ne,re,A,j=n.type;if(n.constructor!==void 0)return null;128&r.__u&&(l=!!(32&r.__u),o=[c=n.__e=r.__e]),(d=t.__b)&&d(n);e:if(typeof j==`function`){f=s.length;try{if(E=n.props,D=j.prototype&&j.prototype.render,O=(d=j.contextType)&&i[d.__c],k=d?O?O.props.value:d.__:i,r.__c?S=(p=n.__c=r.__c).__=p.__E:(D?n.__c=p=new j(E,k):(n.__c=p=new w(E,k),p.constructor=j,p.render=fe),O&&O.sub(p),p.state||(p.state={}),p.__n=i,m=p.__d=!0,p.__h=[],p._sb=[]),D&&p.__s==null&&(p.__s=p.state),D&&j.getDerivedStateFromProps!=null&&(p.__s==p.state&&(p.__s=v({},p.__s)),v(p.__s,j.getDerivedStateFromProps(E,p.__s))),g=p.props,b=p.state,p.__v=n,m)D&&j.getDerivedStateFromProps==null&&p.componentWillMount!=null&&p.componentWillMount(),D&&p.componentDidMount!=null&&p.__h.push(p.componentDidMount);else{if(D&&j.getDerivedStateFromProps==null&&E!==g&&p.componentWillReceiveProps!=null&&p.componentWillReceiveProps(E,k),n.__v==r.__v||!p.__e&&p.shouldComponentUpdate!=null&&!1===p.shouldComponentUpdate(E,p.__s,k)){n.__v!=r.__v&&(p.props=E,p.state=p.__s,p.__d=!1),n.__e=r.__e,n.__k=r.__k,n.__k.some(function(e){e&&(e.__=n)}),h.push.apply(p.__h,p._sb),p._sb=[],p.__h.length&&s.push(p),c=T(r);break e}p.componentWillUpdate!=null&&p.componentWillUpdate(E,p.__s,k),D&&p.componentDidUpdate!=null&&p.__h.push(function(){p.componentDidUpdate(g,b,x)})}if(p.context=k,p.props=E,p.__P=e,p.__e=!1,te=t.__r,ne=0,D)p.state=p.__s,p.__d=!1,te&&te(n),d=p.render(p.props,p.state,p.context),h.push.apply(p.__h,p._sb),p._sb=[];else do p.__d=!1,te&&te(n),d=p.render(p.props,p.state,p.context),p.state=p.__s;while(p.__d&&++ne<25);p.state=p.__s,p.getChildContext!=null&&(i=v(v({},i),p.getChildContext())),D&&!m&&p.getSnapshotBeforeUpdate!=null&&(x=p.getSnapshotBeforeUpdate(g,b)),re=d!=null&&d.type===C&&d.key==null?ce(d.props.children):d,c=ee(e,_(re)?re:[re],n,r,i,a,o,s,c,l,u),p.base=n.__e,n.__u&=-161,p.__h.length&&s.push(p),S&&(p.__E=p.__=null)}catch(e){if(s.length=f,n.__v=null,l||o!=null){if(e.then){for(n.__u|=l?160:128;c&&c.nodeType==8&&c.nextSibling;)c=c.nextSibling;o!=null&&(o[o.indexOf(c)]=null),n.__e=c}else if(o!=null)for(A=o.length;A--;)y(o[A])}else n.__e=r.__e;n.__k??=r.__k||[],e.then||oe(n),t.__e(e,n,r)}}else o==null&&n.__v==r.__v?(n.__k=r.__k,n.__e=r.__e):c=n.__e=le(r.__e,n,r,i,a,o,s,l,u);return(d=t.diffed)&&d(n),128&n.__u?void 0:c}function oe(e){e&&(e.__c&&(e.__c.__e=!0),e.__k&&e.__k.some(oe))}function se(e,n,r){for(var i=0;i<r.length;i++)ue(r[i],r[++i],r[++i]);t.__c&&t.__c(n,e),e.some(function(n){try{e=n.__h,n.__h=[],e.some(function(e){e.call(n)})}catch(e){t.__e(e,n.__v)}})}function ce(e){return typeof e!=`object`||!e||e.__b>0?e:_(e)?e.map(ce):e.constructor===void 0?v({},e):null}function le(n,r,i,a,o,s,c,l,u){var d,f,p,h,g,v,b,x=i.props||m,S=r.props,C=r.type;if(C==`svg`?o=`http://www.w3.org/2000/svg`:C==`math`?o=`http://www.w3.org/1998/Math/MathML`:o||=`http://www.w3.org/1999/xhtml`,s!=null){for(d=0;d<s.length;d++)if((g=s[d])&&`setAttribute`in g==!!C&&(C?g.localName==C:g.nodeType==3)){n=g,s[d]=null;break}}if(n==null){if(C==null)return document.createTextNode(S);n=document.createElementNS(o,C,S.is&&S),l&&=(t.__m&&t.__m(r,s),!1),s=null}if(C==null)x===S||l&&n.data==S||(n.data=S);else{if(s=C==`textarea`&&S.defaultValue!=null?null:s&&e.call(n.childNodes),!l&&s!=null)for(x={},d=0;d<n.attributes.length;d++)x[(g=n.attributes[d]).name]=g.value;for(d in x)g=x[d],d==`dangerouslySetInnerHTML`?p=g:d==`children`||d in S||d==`value`&&`defaultValue`in S||d==`checked`&&`defaultChecked`in S||j(n,d,null,g,o);for(d in S)g=S[d],d==`children`?h=g:d==`dangerouslySetInnerHTML`?f=g:d==`value`?v=g:d==`checked`?b=g:l&&typeof g!=`function`||x[d]===g||j(n,d,g,x[d],o);if(f)l||p&&(f.__html==p.__html||f.__html==n.innerHTML)||(n.innerHTML=f.__html),r.__k=[];else if(p&&(n.innerHTML=``),ee(r.type==`template`?n.content:n,_(h)?h:[h],r,i,a,C==`foreignObject`?`http://www.w3.org/1999/xhtml`:o,s,c,s?s[0]:i.__k&&T(i,0),l,u),s!=null)for(d=s.length;d--;)y(s[d]);l&&C!=`textarea`||(d=`value`,C==`progress`&&v==null?n.removeAttribute(`value`):v!=null&&(v!==n[d]||C==`progress`&&!v||C==`option`&&v!=x[d])&&j(n,d,v,x[d],o),d=`checked`,b!=null&&b!=n[d]&&j(n,d,b,x[d],o))}return n}function ue(e,n,r){try{if(typeof e==`function`){var i=typeof e.__u==`function`;i&&e.__u(),i&&n==null||(e.__u=e(n))}else e.current=n}catch(e){t.__e(e,r)}}function de(e,n,r){var i,a;if(t.unmount&&t.unmount(e),(i=e.ref)&&(i.current&&i.current!=e.__e||ue(i,null,n)),(i=e.__c)!=null){if(i.componentWillUnmount)try{i.componentWillUnmount()}catch(e){t.__e(e,n)}i.base=i.__P=i.__n=null}if(i=e.__k)for(a=0;a<i.length;a++)i[a]&&de(i[a],n,r||typeof e.type!=`function`);r||y(e.__e),e.__c=e.__=e.__e=void 0}function fe(e,t,n){return this.constructor(e,n)}function pe(n,r,i){var a,o,s,c;r==document&&(r=document.documentElement),t.__&&t.__(n,r),o=(a=typeof i==`function`)?null:i&&i.__k||r.__k,s=[],c=[],ae(r,n=(!a&&i||r).__k=b(C,null,[n]),o||m,m,r.namespaceURI,!a&&i?[i]:o?null:r.firstChild?e.call(r.childNodes):null,s,!a&&i?i:o?o.__e:r.firstChild,a,c),se(s,n,c),n.props.children=null}e=h.slice,t={__e:function(e,t,n,r){for(var i,a,o;t=t.__;)if((i=t.__c)&&!i.__)try{if((a=i.constructor)&&a.getDerivedStateFromError!=null&&(i.setState(a.getDerivedStateFromError(e)),o=i.__d),i.componentDidCatch!=null&&(i.componentDidCatch(e,r||{}),o=i.__d),o)return i.__E=i}catch(t){e=t}throw e}},n=0,w.prototype.setState=function(e,t){var n=this.__s!=null&&this.__s!=this.state?this.__s:this.__s=v({},this.state);typeof e==`function`&&(e=e(v({},n),this.props)),e&&v(n,e),e!=null&&this.__v&&(t&&this._sb.push(t),O(this))},w.prototype.forceUpdate=function(e){this.__v&&(this.__e=!0,e&&this.__h.push(e),O(this))},w.prototype.render=C,r=[],a=typeof Promise==`function`?Promise.prototype.then.bind(Promise.resolve()):setTimeout,o=function(e,t){return e.__v.__b-t.__v.__b},k.__r=0,s=Math.random().toString(8),c=`__d`+s,l=`__a`+s,u=/(PointerCapture)$|Capture$/i,d=0,f=ie(!1),p=ie(!0);var me=`account.delete,account.show,account.sign_out,backups.restore_game,backups.restore_notes,card_answers.play,clubs.start,daily.play_sent_cards,daily.start,devices.merge,devices.offer,devices.switch,devices.switch_back,notifications.set,passkeys.begin_making,passkeys.begin_signing_in,passkeys.make,passkeys.sign_in,people.block,people.challenge,people.unblock,practice.answer_puzzle,progress.keep,score_pad.restore,score_pad.write,seeks.start,tables.open,tables.rematch,tables.visit`.split(`,`);function he(e){"@babel/helpers - typeof";return he=typeof Symbol==`function`&&typeof Symbol.iterator==`symbol`?function(e){return typeof e}:function(e){return e&&typeof Symbol==`function`&&e.constructor===Symbol&&e!==Symbol.prototype?`symbol`:typeof e},he(e)}function ge(e,t){if(he(e)!=`object`||!e)return e;var n;if(typeof Symbol<`u`&&(n=e[Symbol.toPrimitive])!==void 0){var r=n.call(e,t||`default`);if(he(r)!=`object`)return r;throw TypeError(`@@toPrimitive must return a primitive value.`)}return(t===`string`?String:Number)(e)}function _e(e,t,n){return(t=function(e){var t=ge(e,`string`);return he(t)==`symbol`?t:t+``}(t))in e?Object.defineProperty(e,t,{value:n,enumerable:!0,configurable:!0,writable:!0}):e[t]=n,e}var M=(e,t={})=>({id:e,facts:t}),et=class extends Error{constructor(e){super(e.id),_e(this,`saying`,void 0),this.saying=e}};function tt(e){return e instanceof et?e.saying:M(`fault-unexpected`,{detail:String(e)})}var nt=`/api/6bf3ed52`,rt=410,it={4404:`gone`,4410:`outdated`},at=new AbortController;function ot(e,t,n){let r=new WebSocket(`${location.origin.replace(`http`,`ws`)}${nt}/${e}`);return r.onmessage=({data:e})=>t(JSON.parse(e)),r.onclose=({code:e})=>{it[e]===`outdated`&&at.abort(),n(it[e])},{socket:r,close:function(){r.onopen=r.onmessage=r.onclose=null,r.close()}}}var N={isShared:!0,lasts:Promise.resolve(!0),outdated:new Promise(e=>at.signal.addEventListener(`abort`,()=>e())),async call(e,t,n){if(at.signal.aborted)throw new et(M(`fault-updated`));let r=await fetch(`${nt}/${e}`,{method:`POST`,headers:{"Content-Type":`application/json`},body:JSON.stringify(t),signal:n}).catch(()=>void 0);r?.status===rt&&at.abort();let i=await r?.json().catch(()=>void 0);if(!r?.ok||i===void 0)throw new et(i?.error??M(`fault-unreachable`));return i},connect(e,t){let{socket:n,close:r}=ot(`tables/${e}`,t.update,t.broken);return n.onopen=t.opened,{send:e=>n.send(JSON.stringify(e)),close:r}},listen(e,t){return ot(`news`,({type:t})=>t===`news`&&e(),e=>e||t()).close}},st,P,ct,lt,ut=0,dt=[],F=t,ft=F.__b,pt=F.__r,mt=F.diffed,ht=F.__c,gt=F.unmount,_t=F.__;function en(e,t){F.__h&&F.__h(P,e,ut||t),ut=0;var n=P.__H||(P.__H={__:[],__h:[]});return e>=n.__.length&&n.__.push({}),n.__[e]}function I(e){return ut=1,tn(dn,e)}function tn(e,t,n){var r=en(st++,2);if(r.t=e,!r.__c&&(r.__=[n?n(t):dn(void 0,t),function(e){var t=r.__N?r.__N[0]:r.__[0],n=r.t(t,e);t!==n&&(r.__N=[n,r.__[1]],r.__c.setState({}))}],r.__c=P,!P.__f)){var i=function(e,t,n){if(!r.__c.__H)return!0;var i=!1,o=r.__c.props!==e;if(r.__c.__H.__.some(function(e){if(e.__N){i=!0;var t=e.__[0];e.__=e.__N,e.__N=void 0,t!==e.__[0]&&(o=!0)}}),a){var s=a.call(this,e,t,n);return i?s||o:s}return!i||o};P.__f=!0;var a=P.shouldComponentUpdate,o=P.componentWillUpdate;P.componentWillUpdate=function(e,t,n){if(this.__e){var r=a;a=void 0,i(e,t,n),a=r}o&&o.call(this,e,t,n)},P.shouldComponentUpdate=i}return r.__N||r.__}function L(e,t){var n=en(st++,3);!F.__s&&un(n.__H,t)&&(n.__=e,n.u=t,P.__H.__h.push(n))}function R(e,t){var n=en(st++,4);!F.__s&&un(n.__H,t)&&(n.__=e,n.u=t,P.__h.push(n))}function z(e){return ut=5,nn(function(){return{current:e}},[])}function nn(e,t){var n=en(st++,7);return un(n.__H,t)&&(n.__=e(),n.__H=t,n.__h=e),n.__}function rn(){var e=en(st++,11);if(!e.__){for(var t=P.__v;t!==null&&!t.__m&&t.__!==null;)t=t.__;var n=t.__m||(t.__m=[0,0]);e.__=`P`+n[0]+`-`+n[1]++}return e.__}function an(){for(var e;e=dt.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(cn),t.__h.some(ln),t.__h=[]}catch(n){t.__h=[],F.__e(n,e.__v)}}}F.__b=function(e){P=null,ft&&ft(e)},F.__=function(e,t){e&&t.__k&&t.__k.__m&&(e.__m=t.__k.__m),_t&&_t(e,t)},F.__r=function(e){pt&&pt(e),st=0;var t=(P=e.__c).__H;t&&(ct===P?(t.__h=[],P.__h=[],t.__.some(function(e){e.__N&&(e.__=e.__N),e.u=e.__N=void 0})):(t.__h.some(cn),t.__h.some(ln),t.__h=[],st=0)),ct=P},F.diffed=function(e){mt&&mt(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&(dt.push(t)!==1&&lt===F.requestAnimationFrame||((lt=F.requestAnimationFrame)||sn)(an)),t.__H.__.some(function(e){e.u&&=(e.__H=e.u,void 0)})),ct=P=null},F.__c=function(e,t){t.some(function(e){try{e.__h.some(cn),e.__h=e.__h.filter(function(e){return!e.__||ln(e)})}catch(n){t.some(function(e){e.__h&&=[]}),t=[],F.__e(n,e.__v)}}),ht&&ht(e,t)},F.unmount=function(e){gt&&gt(e);var t,n=e.__c;n&&n.__H&&(n.__H.__.some(function(e){try{cn(e)}catch(e){t=e}}),n.__H=void 0,t&&F.__e(t,n.__v))};var on=typeof requestAnimationFrame==`function`;function sn(e){var t,n=function(){clearTimeout(r),on&&cancelAnimationFrame(t),setTimeout(e)},r=setTimeout(n,35);on&&(t=requestAnimationFrame(n))}function cn(e){var t=P,n=e.__c;typeof n==`function`&&(e.__c=void 0,n()),P=t}function ln(e){var t=P;e.__c=e.__(),P=t}function un(e,t){return!e||e.length!==t.length||t.some(function(t,n){return t!==e[n]})}function dn(e,t){return typeof t==`function`?t(e):t}var fn=class{constructor(e){this.value=e}valueOf(){return this.value}},B=class extends fn{constructor(e=`???`){super(e)}toString(e){return`{${this.value}}`}},V=class extends fn{constructor(e,t={}){super(e),this.opts=t}toString(e){if(e)try{return e.memoizeIntlObject(Intl.NumberFormat,this.opts).format(this.value)}catch(t){e.reportError(t)}return this.value.toString(10)}},pn=class e extends fn{static supportsValue(t){if(typeof t==`number`||t instanceof Date)return!0;if(t instanceof fn)return e.supportsValue(t.valueOf());if(`Temporal`in globalThis){let e=globalThis.Temporal;if(t instanceof e.Instant||t instanceof e.PlainDateTime||t instanceof e.PlainDate||t instanceof e.PlainMonthDay||t instanceof e.PlainTime||t instanceof e.PlainYearMonth)return!0}return!1}constructor(t,n={}){t instanceof e?(n={...t.opts,...n},t=t.value):t instanceof fn&&(t=t.valueOf()),typeof t==`object`&&`calendarId`in t&&n.calendar===void 0&&(n={...n,calendar:t.calendarId}),super(t),this.opts=n}[Symbol.toPrimitive](e){return e===`string`?this.toString():this.toNumber()}toNumber(){let e=this.value;if(typeof e==`number`)return e;if(e instanceof Date)return e.getTime();if(`epochMilliseconds`in e)return e.epochMilliseconds;if(`toZonedDateTime`in e)return e.toZonedDateTime(`UTC`).epochMilliseconds;throw TypeError(`Unwrapping a non-number value as a number`)}toString(e){if(e)try{return e.memoizeIntlObject(Intl.DateTimeFormat,this.opts).format(this.value)}catch(t){e.reportError(t)}return typeof this.value==`number`||this.value instanceof Date?new Date(this.value).toISOString():this.value.toString()}},mn=100,hn=`⁨`,gn=`⁩`;function _n(e,t,n){return n===t||n instanceof V&&t instanceof V&&n.value===t.value||t instanceof V&&typeof n==`string`&&n===e.memoizeIntlObject(Intl.PluralRules,t.opts).select(t.value)}function er(e,t,n){return t[n]?lr(e,t[n].value):(e.reportError(RangeError(`No default`)),new B)}function tr(e,t){let n=[],r=Object.create(null);for(let i of t)i.type===`narg`?r[i.name]=nr(e,i.value):n.push(nr(e,i));return{positional:n,named:r}}function nr(e,t){switch(t.type){case`str`:return t.value;case`num`:return new V(t.value,{minimumFractionDigits:t.precision});case`var`:return rr(e,t);case`mesg`:return ir(e,t);case`term`:return ar(e,t);case`func`:return or(e,t);case`select`:return sr(e,t);default:return new B}}function rr(e,{name:t}){let n;if(e.params){if(Object.prototype.hasOwnProperty.call(e.params,t))n=e.params[t];else return new B(`$${t}`)}else if(e.args&&Object.prototype.hasOwnProperty.call(e.args,t))n=e.args[t];else return e.reportError(ReferenceError(`Unknown variable: $${t}`)),new B(`$${t}`);if(n instanceof fn)return n;switch(typeof n){case`string`:return n;case`number`:return new V(n);case`object`:if(pn.supportsValue(n))return new pn(n);default:return e.reportError(TypeError(`Variable type not supported: $${t}, ${typeof n}`)),new B(`$${t}`)}}function ir(e,{name:t,attr:n}){let r=e.bundle._messages.get(t);if(!r)return e.reportError(ReferenceError(`Unknown message: ${t}`)),new B(t);if(n){let i=r.attributes[n];return i?lr(e,i):(e.reportError(ReferenceError(`Unknown attribute: ${n}`)),new B(`${t}.${n}`))}return r.value?lr(e,r.value):(e.reportError(ReferenceError(`No value: ${t}`)),new B(t))}function ar(e,{name:t,attr:n,args:r}){let i=`-${t}`,a=e.bundle._terms.get(i);if(!a)return e.reportError(ReferenceError(`Unknown term: ${i}`)),new B(i);if(n){let t=a.attributes[n];if(t){e.params=tr(e,r).named;let n=lr(e,t);return e.params=null,n}return e.reportError(ReferenceError(`Unknown attribute: ${n}`)),new B(`${i}.${n}`)}e.params=tr(e,r).named;let o=lr(e,a.value);return e.params=null,o}function or(e,{name:t,args:n}){let r=e.bundle._functions[t];if(!r)return e.reportError(ReferenceError(`Unknown function: ${t}()`)),new B(`${t}()`);if(typeof r!=`function`)return e.reportError(TypeError(`Function ${t}() is not callable`)),new B(`${t}()`);try{let t=tr(e,n);return r(t.positional,t.named)}catch(n){return e.reportError(n),new B(`${t}()`)}}function sr(e,{selector:t,variants:n,star:r}){let i=nr(e,t);if(i instanceof B)return er(e,n,r);for(let t of n)if(_n(e,i,nr(e,t.key)))return lr(e,t.value);return er(e,n,r)}function cr(e,t){if(e.dirty.has(t))return e.reportError(RangeError(`Cyclic reference`)),new B;e.dirty.add(t);let n=[],r=e.bundle._useIsolating&&t.length>1;for(let i of t)if(typeof i==`string`)n.push(e.bundle._transform(i));else{if(e.placeables++,e.placeables>mn)throw e.dirty.delete(t),RangeError(`Too many placeables expanded: ${e.placeables}, max allowed is ${mn}`);r&&n.push(hn),n.push(nr(e,i).toString(e)),r&&n.push(gn)}return e.dirty.delete(t),n.join(``)}function lr(e,t){return typeof t==`string`?e.bundle._transform(t):cr(e,t)}var ur=class{constructor(e,t,n){this.dirty=new WeakSet,this.params=null,this.placeables=0,this.bundle=e,this.errors=t,this.args=n}reportError(e){if(!this.errors||!(e instanceof Error))throw e;this.errors.push(e)}memoizeIntlObject(e,t){let n=this.bundle._intls.get(e);n||(n={},this.bundle._intls.set(e,n));let r=JSON.stringify(t);return n[r]||(n[r]=new e(this.bundle.locales,t)),n[r]}};function dr(e,t){let n=Object.create(null);for(let[r,i]of Object.entries(e))t.includes(r)&&(n[r]=i.valueOf());return n}var fr=[`unitDisplay`,`currencyDisplay`,`useGrouping`,`minimumIntegerDigits`,`minimumFractionDigits`,`maximumFractionDigits`,`minimumSignificantDigits`,`maximumSignificantDigits`];function pr(e,t){let n=e[0];if(n instanceof B)return new B(`NUMBER(${n.valueOf()})`);if(n instanceof V)return new V(n.valueOf(),{...n.opts,...dr(t,fr)});if(n instanceof pn)return new V(n.toNumber(),{...dr(t,fr)});throw TypeError(`Invalid argument to NUMBER`)}var mr=[`dateStyle`,`timeStyle`,`fractionalSecondDigits`,`dayPeriod`,`hour12`,`weekday`,`era`,`year`,`month`,`day`,`hour`,`minute`,`second`,`timeZoneName`];function hr(e,t){let n=e[0];if(n instanceof B)return new B(`DATETIME(${n.valueOf()})`);if(n instanceof pn||n instanceof V)return new pn(n,dr(t,mr));throw TypeError(`Invalid argument to DATETIME`)}var gr=new Map;function _r(e){let t=Array.isArray(e)?e.join(` `):e,n=gr.get(t);return n===void 0&&(n=new Map,gr.set(t,n)),n}var ei=class{constructor(e,{functions:t,useIsolating:n=!0,transform:r=e=>e}={}){this._terms=new Map,this._messages=new Map,this.locales=Array.isArray(e)?e:[e],this._functions={NUMBER:pr,DATETIME:hr,...t},this._useIsolating=n,this._transform=r,this._intls=_r(e)}hasMessage(e){return this._messages.has(e)}getMessage(e){return this._messages.get(e)}addResource(e,{allowOverrides:t=!1}={}){let n=[];for(let r=0;r<e.body.length;r++){let i=e.body[r];if(i.id.startsWith(`-`)){if(t===!1&&this._terms.has(i.id)){n.push(Error(`Attempt to override an existing term: "${i.id}"`));continue}this._terms.set(i.id,i)}else{if(t===!1&&this._messages.has(i.id)){n.push(Error(`Attempt to override an existing message: "${i.id}"`));continue}this._messages.set(i.id,i)}}return n}formatPattern(e,t=null,n=null){if(typeof e==`string`)return this._transform(e);let r=new ur(this,n,t);try{return cr(r,e).toString(r)}catch(e){if(r.errors&&e instanceof Error)return r.errors.push(e),new B().toString(r);throw e}}},ti=/^(-?[a-zA-Z][\w-]*) *= */gm,ni=/\.([a-zA-Z][\w-]*) *= */y,ri=/\*?\[/y,ii=/(-?[0-9]+(?:\.([0-9]+))?)/y,ai=/([a-zA-Z][\w-]*)/y,oi=/([$-])?([a-zA-Z][\w-]*)(?:\.([a-zA-Z][\w-]*))?/y,si=/^[A-Z][A-Z0-9_-]*$/,ci=/([^{}\n\r]+)/y,li=/([^\\"\n\r]*)/y,ui=/\\([\\"])/y,di=/\\u([a-fA-F0-9]{4})|\\U([a-fA-F0-9]{6})/y,fi=/^\n+/,pi=/ +$/,mi=/ *\r?\n/g,hi=/( *)$/,gi=/{\s*/y,_i=/\s*}/y,ea=/\[\s*/y,ta=/\s*] */y,na=/\s*\(\s*/y,ra=/\s*->\s*/y,ia=/\s*:\s*/y,aa=/\s*,?\s*/y,oa=/\s+/y,sa=class{constructor(e){this.body=[],ti.lastIndex=0;let t=0;for(;;){let n=ti.exec(e);if(n===null)break;t=ti.lastIndex;try{this.body.push(s(n[1]))}catch(e){if(e instanceof SyntaxError)continue;throw e}}function n(n){return n.lastIndex=t,n.test(e)}function r(n,r){if(e[t]===n)return t++,!0;if(r)throw new r(`Expected ${n}`);return!1}function i(e,r){if(n(e))return t=e.lastIndex,!0;if(r)throw new r(`Expected ${e.toString()}`);return!1}function a(n){n.lastIndex=t;let r=n.exec(e);if(r===null)throw SyntaxError(`Expected ${n.toString()}`);return t=n.lastIndex,r}function o(e){return a(e)[1]}function s(e){let t=l(),n=c();if(t===null&&Object.keys(n).length===0)throw SyntaxError(`Expected message value or attributes`);return{id:e,value:t,attributes:n}}function c(){let e=Object.create(null);for(;n(ni);){let t=o(ni),n=l();if(n===null)throw SyntaxError(`Expected attribute value`);e[t]=n}return e}function l(){let r;if(n(ci)&&(r=o(ci)),e[t]===`{`||e[t]===`}`)return u(r?[r]:[],1/0);let i=x();return i?r?u([r,i],i.length):(i.value=S(i.value,fi),u([i],i.length)):r?S(r,pi):null}function u(r=[],i){for(;;){if(n(ci)){r.push(o(ci));continue}if(e[t]===`{`){r.push(d());continue}if(e[t]===`}`)throw SyntaxError(`Unbalanced closing brace`);let a=x();if(a)r.push(a),i=Math.min(i,a.length);else break}let a=r.length-1,s=r[a];typeof s==`string`&&(r[a]=S(s,pi));let c=[];for(let e of r)e instanceof ca&&(e=e.value.slice(0,e.value.length-i)),e&&c.push(e);return c}function d(){i(gi,SyntaxError);let e=f();if(i(_i))return e;if(i(ra)){let t=h();return i(_i,SyntaxError),{type:`select`,selector:e,...t}}throw SyntaxError(`Unclosed placeable`)}function f(){if(e[t]===`{`)return d();if(n(oi)){let[,e,t,n=null]=a(oi);if(e===`$`)return{type:`var`,name:t};if(i(na)){let r=p();if(e===`-`)return{type:`term`,name:t,attr:n,args:r};if(si.test(t))return{type:`func`,name:t,args:r};throw SyntaxError(`Function names must be all upper-case`)}return e===`-`?{type:`term`,name:t,attr:n,args:[]}:{type:`mesg`,name:t,attr:n}}return _()}function p(){let n=[];for(;;){switch(e[t]){case`)`:return t++,n;case void 0:throw SyntaxError(`Unclosed argument list`)}n.push(m()),i(aa)}}function m(){let e=f();return e.type===`mesg`&&i(ia)?{type:`narg`,name:e.name,value:_()}:e}function h(){let e=[],t=0,i;for(;n(ri);){r(`*`)&&(i=t);let n=g(),a=l();if(a===null)throw SyntaxError(`Expected variant value`);e[t++]={key:n,value:a}}if(t===0)return null;if(i===void 0)throw SyntaxError(`Expected default variant`);return{variants:e,star:i}}function g(){i(ea,SyntaxError);let e;return e=n(ii)?v():{type:`str`,value:o(ai)},i(ta,SyntaxError),e}function _(){if(n(ii))return v();if(e[t]===`"`)return y();throw SyntaxError(`Invalid expression`)}function v(){let[,e,t=``]=a(ii),n=t.length;return{type:`num`,value:parseFloat(e),precision:n}}function y(){r(`"`,SyntaxError);let n=``;for(;;)if(n+=o(li),e[t]===`\\`)n+=b();else{if(r(`"`))return{type:`str`,value:n};throw SyntaxError(`Unclosed string literal`)}}function b(){if(n(ui))return o(ui);if(n(di)){let[,e,t]=a(di),n=parseInt(e||t,16);return n<=55295||57344<=n?String.fromCodePoint(n):`�`}throw SyntaxError(`Unknown escape sequence`)}function x(){let n=t;switch(i(oa),e[t]){case`.`:case`[`:case`*`:case`}`:case void 0:return!1;case`{`:return C(e.slice(n,t))}return e[t-1]===` `&&C(e.slice(n,t))}function S(e,t){return e.replace(t,``)}function C(e){return new ca(e.replace(mi,`
`),hi.exec(e)[1].length)}}},ca=class{constructor(e,t){this.value=e,this.length=t}},la=globalThis.navigator?.languages??[],ua=la[0]===`en-XA`,da=ua?`el`:la.find(e=>/^en\b/.test(e))??`en-GB`,fa=ua?e=>e.replace(/<.*?>|A[♣♦♥♠]|([aeiouy])/gi,(e,t)=>t?`${t}́${t.toLowerCase()}́`.normalize():e):e=>e,pa=1e4,ma=new Map;function ha(e,t){let n=e.name+JSON.stringify(t);return ma.has(n)||ma.set(n,new e(da,t)),ma.get(n)}function H(e,t={}){let n=Math.abs(e)>=pa;return/^\d+$/.test(`${e}`)&&!n&&!Object.keys(t).length?`${e}`:ha(Intl.NumberFormat,{useGrouping:n,...t}).format(e).replace(`-`,`−`)}var ga=e=>({minimumFractionDigits:e,maximumFractionDigits:e}),_a=(e,t=1)=>H(e,ga(t)),eo=(e,t=0)=>H(e,{style:`percent`,...ga(t)}),to=(e,t=0)=>H(e,{signDisplay:`exceptZero`,...ga(t)});function no(e,t=`and`){return t===`comma`?e.join(`, `):ha(Intl.ListFormat,{type:t===`or`?`disjunction`:`conjunction`}).format(e)}var ro=(e,t)=>e.toLocaleString(da,t),[io,ao,oo]=[`﷐`,`﷑`,`﷒`],so=/<(\/?)([a-z-]+)>|(10|[2-9AJQK])([♣♦♥♠])/g,co=/\ufdd0([^\ufdd1]*)\ufdd1|\ufdd2/g,lo=`♣♦♥♠`,uo=`CDHS`;function fo(e){let t=e.charAt(0).replace(`T`,`10`)+lo[uo.indexOf(e.charAt(1))];return io+e+ao+t+oo}var po=e=>e.replace(so,(e,t,n,r,i)=>n?t?oo:io+n+ao:fo(r.replace(`10`,`T`)+uo[lo.indexOf(i)])),mo=e=>e.replace(co,``),ho=e=>e.replace(/[\ufdd0-\ufdd2]/g,``);function go(e){let t=[[]],n=0;for(let{0:r,1:i,index:a}of e.matchAll(co))if(t[0]?.push(e.slice(n,a)),n=a+r.length,i){let e=[];t[0]?.push({tag:i,inside:e}),t.unshift(e)}else t.length>1&&t.shift();return t[0]?.push(e.slice(n)),t.at(-1)??[]}var _o=class extends V{constructor(...e){super(...e),_e(this,`toString`,()=>H(this.value,this.opts))}},es=class extends fn{constructor(...e){super(...e),_e(this,`toString`,()=>this.value.join(` `))}},ts=e=>e instanceof es?e.value:String(e).split(` `).filter(Boolean),ns=e=>([t],{digits:n})=>e(Number(t),n?.valueOf()),rs=(function(){let e=typeof document<`u`&&document.createElement(`link`).relList;return e&&e.supports&&e.supports(`modulepreload`)?`modulepreload`:`preload`})(),is=function(e){return`/static/`+e},as={},os={},ss=function(e){return e.pathname.endsWith(`.css`)},cs=function(e,t,n){if(t in e)return e[t];let r=n();if(!r){e[t]=void 0;return}let i=r.then(()=>{e[t]=void 0},n=>{throw delete e[t],n});return e[t]=i,i},ls=function(e,t,n){let r=Promise.resolve();if(t&&t.length>0){let e,i=document.querySelector(`meta[property=csp-nonce]`),a=i?.nonce||i?.getAttribute(`nonce`);r=function(e){return Promise.all(e.map(e=>Promise.resolve(e).then(e=>({status:`fulfilled`,value:e}),e=>({status:`rejected`,reason:e}))))}(t.map(t=>{var r;t=is(t,n);let i=(r=t,import.meta.resolve?new URL(import.meta.resolve(r)):new URL(r,import.meta.url)),o=ss(i);return cs(as,i.href,()=>{if(e===void 0){e={all:new Set,styles:new Set};let t=document.getElementsByTagName(`link`);for(let n=t.length-1;n>=0;n--){let r=t[n];e.all.add(r.href),r.rel===`stylesheet`&&e.styles.add(r.href)}}let t=o?e.styles:e.all,n=o?os[i.href]:void 0;if(!n&&t.has(i.href))return;let r=document.createElement(`link`);if(r.rel=o?`stylesheet`:rs,o||(r.as=`script`),r.crossOrigin=``,r.href=i.href,a&&r.setAttribute(`nonce`,a),n&&delete os[i.href],n?.isConnected?n.replaceWith(r):document.head.appendChild(r),o)return new Promise((e,t)=>{let n=a=>{r.removeEventListener(`load`,n),r.removeEventListener(`error`,n),a.type===`error`?(os[i.href]=r,t(Error(`Unable to preload CSS for ${i}`))):e(a)};r.addEventListener(`load`,n),r.addEventListener(`error`,n)})})}).filter(e=>e!==void 0))}function i(e){let t=new Event(`vite:preloadError`,{cancelable:!0});if(t.payload=e,window.dispatchEvent(t),!t.defaultPrevented)throw e}return r.then(t=>{for(let e of t||[])e.status===`rejected`&&i(e.reason);return e().catch(i)})},us=/[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufdcf\ufe70-\ufefc]/,ds=new sa(`card-spoken = { $rank ->
    [A] ace
    [T] 10
    [J] jack
    [Q] queen
    [K] king
   *[other] { $rank }
  } of { $suit ->
    [C] clubs
    [D] diamonds
    [H] hearts
   *[S] spades
  }
common-try-again = Try again
common-reload = Reload
common-close = Close
common-cancel = Cancel
common-back = Back
common-next = Next
common-done = Done
common-home = Home
common-you = You
common-spoken-card = { CARD($card, form: "spoken") }
common-spoken-cards = { CARDS($cards, form: "spoken", join: "comma") }
common-today-at = Today, { $time }
common-yesterday-at = Yesterday, { $time }
common-player = Player
common-ticked = Done:
common-show-all = Show all { $count }
common-show-fewer = Show fewer
common-share = Share
common-copied = Copied.
common-copy-link = Copy the link
common-copy-link-by-hand = The link is selected: copy it from there.
common-game-name = Gin rummy
common-guest = Guest
frame-title = { $page } · ginrummy
frame-home = ginrummy home
frame-site = Site
frame-learn = Learn
frame-play = Play
frame-puzzles = Puzzles
frame-progress = Progress
frame-more = More
frame-rules = Rules
frame-score-pad = Score pad
frame-analyser = Analyser
frame-backup = Backup
frame-own-page = Your page
frame-played-before = Played on another device?
frame-sign-in = Sign in
frame-playing-as = You are playing as { $name }.
frame-two-players = Somebody else plays here too.
frame-switch = Switch
frame-credits = Credits
frame-free = Free and open source. No adverts or sign-up.
frame-go-home = Go to the home page
frame-no-page = No such page
frame-no-page-why = There is nothing at this address.
frame-updated = This site has been updated
frame-updated-why = Reload the page to go on. Your games are safe.
frame-cannot-open = Can’t open this page
fault-unreachable = Can’t reach the server. Check your connection, and try again.
fault-updated = This site has been updated.
fault-restarting = ginrummy stopped, and is starting again. Nothing is lost: please try again.
fault-try-later = { $cause } Nothing is lost: please try again in a moment.
fault-unexpected = Something went wrong: { $detail }
fault-computer = The computer could not move. Reload the page to try again.
fault-crash = Something went wrong. Reload the page to try again.
fault-old-pad = An older score pad is still in this browser, but can’t be opened. { $cause }
glossary-big-gin = Big gin
glossary-big-gin-means = All eleven cards in <meld>melds</meld>, after you draw or take one. You discard nothing, and earn a bigger bonus.
glossary-box = Box
glossary-box-means = A bonus for each round that you won, added when the game is over. Only some rules have it.
glossary-captain = Captain
glossary-captain-means = In <chouette>Chouette</chouette>, the member of the team who plays this round for all of them.
glossary-chouette = Chouette
glossary-chouette-means = A way for three or more to play: one player against a team. The team’s members take turns, and change over when they lose a round.
glossary-coach = Coach
glossary-coach-means = The part of this site that gives hints, and goes over your moves after a game. It is a computer, and sees only the cards that you can see.
glossary-cutthroat = Cutthroat
glossary-cutthroat-means = A way for three to play, each for themselves. Two play a round while the third watches, and then takes the loser’s place.
glossary-dead-card = Dead card
glossary-dead-card-means = A card that you can no longer get, because it is buried in the <pile>pile</pile> or your opponent took it.
glossary-deadwood = Deadwood
glossary-deadwood-means = The total of your <loose>loose cards</loose>: those in no <meld>meld</meld>. An ace counts 1, a jack, queen or king 10, and the others their number. Lower is better.
glossary-discard = Discard
glossary-discard-means = To end your turn by putting one card face up on the <pile>pile</pile>.
glossary-draw = Draw
glossary-draw-means = To add the top card of the <stock>stock</stock> to your hand, without seeing it first.
glossary-fingerprint = Fingerprint
glossary-fingerprint-means = A short code worked out from a secret number. It gives nothing away, but shows later that the number was not changed.
glossary-game-file = Game file
glossary-game-file-means = A small file with all the moves of one game. You can keep it, send it, or open it later for a review.
glossary-gin = Gin
glossary-gin-means = A <knock>knock</knock> with no <deadwood>deadwood</deadwood> at all. It earns a bonus, and nothing can be <lay-off>laid off</lay-off> on it.
glossary-helpful-card = Helpful card
glossary-helpful-card-means = A card that you have not seen, and that would make or lengthen a <meld>meld</meld> in your hand. Books call these “outs”.
glossary-hollywood = Hollywood
glossary-hollywood-means = Three games scored at once. Your first win counts in game one, your second in games one and two, and later wins in all three.
glossary-knock = Knock
glossary-knock-means = To end the round by showing your hand. Your <deadwood>deadwood</deadwood> after the discard must be within the limit, which is usually 10.
glossary-lay-off = Lay off
glossary-lay-off-means = After your opponent <knock>knocks</knock>, to add your <loose>loose cards</loose> to their <meld>melds</meld>, so that those cards no longer count against you.
glossary-loose = Loose card
glossary-loose-means = A card that is in no <meld>meld</meld>. It counts towards your <deadwood>deadwood</deadwood>.
glossary-meld = Meld
glossary-meld-means = Three or more cards that belong together: a <set>set</set> or a <run>run</run>. No card can be in two melds.
glossary-oklahoma = Oklahoma
glossary-oklahoma-means = Rules in which the <upcard>upcard</upcard> sets the limit for knocking. If it is a 6, you need 6 <deadwood>deadwood</deadwood> or less.
glossary-pile = Pile
glossary-pile-means = The face-up discards. You may take the top one instead of drawing from the <stock>stock</stock>.
glossary-points-lost = Points lost
glossary-points-lost-means = How much less a move scores, on average, than the best move would. It measures your choices, and not your luck.
glossary-rating = Rating
glossary-rating-means = A number for how well somebody plays. Higher is stronger. Yours comes from the moves that you choose, and not from who won.
glossary-round = Round
glossary-round-means = The play from one deal until somebody <knock>knocks</knock>, or only two cards are left in the <stock>stock</stock>. A game is several rounds.
glossary-round-robin = Round robin
glossary-round-robin-means = A way for three or more to play: everyone plays one game against everyone else.
glossary-run = Run
glossary-run-means = Three or more cards in a row in one suit, such as 4♠ 5♠ 6♠. Aces are always low.
glossary-set = Set
glossary-set-means = Three or four cards of the same rank, such as 7♥ 7♦ 7♣.
glossary-shutout = Shutout
glossary-shutout-means = A game in which the loser scored nothing. Some rules give the winner extra for it.
glossary-stock = Stock
glossary-stock-means = The face-down cards that you draw from. When only two are left, the round ends with no winner.
glossary-undercut = Undercut
glossary-undercut-means = When the knocker’s opponent ends with the same <deadwood>deadwood</deadwood> or less. They score the difference and a bonus, and the knocker scores nothing.
glossary-upcard = Upcard
glossary-upcard-means = The card turned face up at the deal. Each player in turn may take it, or pass.
offline-download = Download
offline-downloading = Downloading ginrummy…
offline-getting-ready = Getting ginrummy ready…
offline-so-far = { DECIMAL($done) } of { DECIMAL($total) } MB
offline-nearly-done = Nearly done
offline-saved = <b>This site is saved on your device.</b> You can now play with no connection.
offline-ok = OK
offline-got-it = Got it
offline-install = Keep ginrummy on your home screen
offline-install-dock = Keep ginrummy in your Dock
offline-install-why = It opens with one tap, and works with no connection.
offline-install-by-sharing = Tap <b>Share</b>, then <b>Add to Home Screen</b>. { offline-install-or-lose }
offline-install-by-menu = Choose <b>File</b>, then <b>Add to Dock</b>. { offline-install-or-lose }
offline-install-or-lose = Otherwise Safari erases your games and score pads if you stay away for a week.
offline-install-bring = To bring what you have along, <a>save a backup</a> and restore it there.
offline-install-no = No, thanks
offline-install-yes = Add it
offline-update = Update
offline-update-offered = <b>A new version is ready.</b> Your games and progress stay as they are.
offline-update-opening = <b>A new version is ready.</b> Opening it…
offline-update-other-tabs = <b>Close your other tab first.</b> This site is open there too. Then try again.
offline-update-incomplete = <b>A new version is ready.</b> It needs a connection. Please try again when you have one.
offline-update-later = Later
offline-update-now = Update now
offline-updated = <b>You have the new version.</b> Your games and progress are as they were.
offline-cannot-run = This browser can’t run ginrummy
offline-cannot-run-why = It needs iOS or Safari 16.4, or a recent Chrome, Edge or Firefox, with Lockdown Mode off.
  You can still read the rules.
offline-play-online = Play online instead
offline-read-rules = Read the rules
offline-stopped = The download stopped
offline-stopped-why = Check your connection, and try again. Your games are safe.
offline-newer = There is a newer version
offline-newer-why = It has saved your games. Close every tab of ginrummy, and open it again with a connection.
offline-stopping = ginrummy keeps stopping
offline-stopping-why = Closing other tabs and apps may help. Every move that you saw is saved.
offline-unsaved = Games won’t be saved here
offline-unsaved-why = This browser does not let the site keep anything, as in some private windows. You can play, and
  <a>save a backup</a> before you leave.
home-title = Learn and play gin rummy
home-welcome = Gin rummy, from your very first card
home-welcome-lead = Learn in about seven minutes, then play. It is free, with no sign-up.
home-learn = Learn to play
home-keep-learning = Keep learning
home-know-rules = I know the rules
home-play = Play
home-play-note = Against the computer
home-person = Play a person
home-person-note = A friend, or anyone
home-friend = Play a friend
home-friend-note = Send them a link
home-friend-offline = With real cards
home-looking = Looking for your games…
home-continue = Continue
home-tab-title = ({ $count }) { $title }
home-game-with = With { LIST($names) }
home-table = Table { $code }
home-other-copy = Also played on another device
home-waiting = Waiting for players
home-round-standing = { $standing ->
    [ahead] Round { $number }: you lead, { $mine } to { $theirs }
    [behind] Round { $number }: you trail, { $mine } to { $theirs }
    [tied] Round { $number }: tied at { $mine }
   *[start] Round { $number }: no score yet
  }
home-game-standing = { $standing ->
    [ahead] Game { $number }: you lead, { $mine } to { $theirs }
    [behind] Game { $number }: you trail, { $mine } to { $theirs }
    [tied] Game { $number }: tied at { $mine }
   *[start] Game { $number }: no score yet
  }
home-deal = Today’s deal
home-deal-unknown = The same cards for everybody.
home-deal-note = Three rounds against { $name }, a computer. Everybody gets the same cards.
home-deal-in-play = You have begun. Carry on where you stopped.
home-streak = { $days ->
   *[other] { $days }-day streak
  }
home-deal-scored = Today’s deal: you scored { SIGNED($points) }
home-deal-resigned = Today’s deal: you resigned
home-own-puzzles = Puzzles from your games
home-own-puzzles-note = { $count ->
    [one] { $count } moment when you had a better move.
   *[other] { $count } moments when you had a better move.
  }
home-puzzle = Today’s puzzle
home-puzzle-note = Look at the cards, and find the best move.
home-puzzle-solved = Solved. There is a new one tomorrow.
opponent-pip-habit = Misses cards on the pile
opponent-pip-tip = Pip won’t punish you. Build your <meld>melds</meld>, and <knock>knock</knock>.
opponent-magpie-habit = Hoards high cards
opponent-magpie-tip = <knock>Knock</knock> early, and catch Magpie with a handful of kings.
opponent-sunny-habit = Never watches your cards
opponent-sunny-tip = Take what you need from the <pile>pile</pile>. Sunny will <discard>discard</discard> more of it.
opponent-ginny-habit = Hunts for gin
opponent-ginny-tip =
  <knock>Knock</knock> early. Late in a round, Ginny is ready to <undercut>undercut</undercut> you.
opponent-penny-habit = Forgets after two turns
opponent-penny-tip = Wait a little, and Penny <discard>discards</discard> what you collect.
opponent-dash-habit = Knocks at once
opponent-dash-tip = <discard>Discard</discard> your high cards, and be ready to <undercut>undercut</undercut> Dash.
opponent-reynard-habit = Sets traps
opponent-reynard-tip = If Reynard <discard>discards</discard> a nine, don’t answer with a nine.
opponent-baron-habit = Plays on when able to knock
opponent-baron-tip =
  Baron’s hand may be better than it seems. <knock>Knock</knock> early, or with very little
  <deadwood>deadwood</deadwood>.
opponent-rex-habit = Lies in wait to undercut
opponent-rex-tip = Our strongest. Late in a round, play for <gin>gin</gin>.
variant-rules-standard = Standard rules
variant-rules-modern = Modern rules
variant-rules-classic = Classic rules
variant-rules-oklahoma = Oklahoma rules
variant-rules-straight = Straight rules
variant-rules-hollywood = Hollywood rules
variant-rules-house = House rules
variant-standard = Standard
variant-standard-note = The game that the tutorial teaches.
variant-modern = Modern
variant-modern-note = After the game, the winner adds 100 points, and each round won adds 25.
variant-classic = Classic
variant-classic-note =
  A bonus of 20 for <gin>gin</gin> and 10 for an <undercut>undercut</undercut>, with more after the game.
variant-oklahoma = Oklahoma
variant-oklahoma-note =
  The <upcard>upcard</upcard> sets the limit for <knock>knocking</knock>. If it is a spade, the round scores double.
variant-straight = Straight
variant-straight-note = No <knock>knocking</knock>: only <gin>gin</gin> ends a round.
variant-hollywood = Hollywood
variant-hollywood-note = Three games are scored at once. Win two.
variant-duel = Two players
variant-duel-note = The ordinary game: one against one.
variant-cutthroat = Cutthroat
variant-cutthroat-note = Two play a round while the third watches, and then takes the loser’s place.
variant-chouette = Chouette
variant-chouette-note = One player faces a team, whose members take turns, and change over after losing a round.
variant-partnership = Partnership
variant-partnership-note = Two teams play at once. The team that wins more in a round scores the difference.
variant-round-robin = Round robin
variant-round-robin-note = Everyone plays one game against everyone else.
variant-one-round = One round decides the game.
variant-target = { $target ->
    [one] The first to { $target } point wins.
   *[other] The first to { $target } points wins.
  }
variant-three-games = { $target ->
    [one] Three games to { $target } point run at once.
   *[other] Three games to { $target } points run at once.
  }
  Your first win counts in game one, your second in one and two, and later wins in every open game.
  { $playsOut ->
    [yes] All three are finished, and the greater total wins.
   *[no] Whoever wins two of them is the winner.
  }
variant-eleven-cards = The player who did not deal gets eleven cards, and starts by <discard>discarding</discard>.
variant-upcard-out-of-play = The <upcard>upcard</upcard> only sets the limit, and is out of play.
variant-gin-only = There is no <knock>knocking</knock>: only <gin>gin</gin> ends a round.
variant-knock-limit = You may <knock>knock</knock> when your <deadwood>deadwood</deadwood> is { $limit } or less.
variant-upcard-limit = { $isCapped ->
    [yes] The <upcard>upcard’s</upcard> value is the limit for <knock>knocking</knock>, up to { $limit }.
   *[no] The <upcard>upcard’s</upcard> value is the limit for <knock>knocking</knock>.
  }
  { $aceAllowsOne ->
    [yes] An ace means a limit of 1.
   *[no] An ace means <gin>gin</gin> only.
  }
variant-fiftieth-card =
  When the <stock>stock</stock> is down to two cards, the last discard may be taken, but only to <knock>knock</knock>.
variant-spade-doubles = If the <upcard>upcard</upcard> is a spade, the round scores double.
variant-gin-bonus = <gin>Gin</gin> earns a bonus of { $bonus }.
  { $hasBigGin ->
    [yes] <big-gin>Big gin</big-gin> earns { $bigBonus }.
   *[no] There is no <big-gin>big gin</big-gin>.
  }
variant-undercut-or-equal =
  If you knock and your opponent has the same <deadwood>deadwood</deadwood> or less, they score instead, with a
  bonus of { $bonus }. That is an <undercut>undercut</undercut>.
variant-undercut =
  If you knock and your opponent has less <deadwood>deadwood</deadwood>, they score instead, with a bonus of
  { $bonus }. That is an <undercut>undercut</undercut>. With equal deadwood, nobody scores.
variant-deal-alternates = Players take turns to deal.
variant-winner-deals = The winner of a round deals the next.
variant-loser-deals = The loser of a round deals the next.
variant-game-bonus = { $doubles ->
    [yes] After the game, the winner adds { $bonus }, or double that if nobody else has points or has won a round.
   *[no] After the game, the winner adds { $bonus }.
  }
variant-points-double = The winner’s points double if nobody else has points or has won a round.
variant-box-bonus = After the game, each round won adds { $bonus }.
variant-gin-boxes = <gin>Gin</gin> adds { $bonus } more.
variant-undercut-boxes = An <undercut>undercut</undercut> adds { $bonus } more.
variant-open-pile = You may look through the <pile>pile</pile>.
variant-closed-pile = Only the top card of the <pile>pile</pile> shows.
learn-title = Lessons
learn-lead = First the rules, and then how to win.
learn-tutorial = Tutorial
learn-lesson-number = Lesson { $number }
learn-minutes = { $minutes ->
    [one] { $minutes } min
   *[other] { $minutes } min
  }
learn-step = Step { $step } of { $steps }
learn-some-skipped = Some steps skipped
learn-keep-learning = Keep learning
learn-start-here = Start here
learn-start-lesson = Start the lesson
learn-strategy = Strategy
learn-finished-count = { $finished ->
    [one] { $finished } of { $lessons } finished
   *[other] { $finished } of { $lessons } finished
  }
learn-the-rules = The rules
learn-one-page = All on one page
learn-one-page-note = The whole game, with pictures and a glossary.
learn-cannot-open-lesson = Can’t open this lesson
learn-cannot-open-step = Can’t open this step
learn-no-such-lesson = There is no such lesson.
learn-no-such-step = This lesson has no such step.
learn-minutes-in-all = { $minutes ->
    [one] { $minutes } min in all
   *[other] { $minutes } min in all
  }
learn-progress = Progress
learn-restart = Restart this step
learn-skip = Skip this step
learn-next-step = Next step
learn-finish = Finish
learn-choose-a-group = Choose one of the groups.
learn-scores = You { $yours }, opponent { $theirs }
learn-limit = Knock up to { $limit }
learn-gin-only = Gin only
learn-doubled = Double points
learn-seat-kept = Your seat is kept for you.
learn-to-table = To the table
learn-back-to-table = Back to the table
learn-back-to-table-note = Your seat is waiting for you.
learn-can-play = You can play gin rummy!
learn-whole-game = Here are the seven things to remember.
learn-to-remember = Here is what to remember.
learn-lesson-finished = Lesson finished.
learn-skipped = { $steps ->
    [one] You skipped { $steps } step.
   *[other] You skipped { $steps } steps.
  }
learn-play-step = Play step { $step }: { $title }
learn-first-game = Play your first game
learn-first-game-note = A quick game to { $target }, with a gentle opponent and hints when you ask.
learn-all-lessons = All lessons
learn-read-rules = Read the full rules
learn-try-it = Try it in a game
learn-start-again = Start this lesson again
lesson-basics-title = Learn gin rummy
lesson-basics-summary = The rules from the very start: melds, turns, knocking and gin.
lesson-basics-recap-melds =
    A <b><meld>meld</meld></b> is a <set>set</set> of one rank or a <run>run</run> in one suit: three cards or
    more. Aces are low.
lesson-basics-recap-turn =
    On your <b>turn</b>, <draw>draw</draw> from the <stock>stock</stock> or take from the <pile>pile</pile>.
    Then <discard>discard</discard> one card.
lesson-basics-recap-no-winner = { $last_cards ->
    [one] If the <b><stock>stock</stock></b> gets down to { $last_cards } card, the <round>round</round> ends
        with no winner.
   *[other] If the <b><stock>stock</stock></b> gets down to { $last_cards } cards, the <round>round</round> ends
        with no winner.
  }
lesson-basics-recap-knock =
    Your <loose>loose cards</loose> add up to your <b><deadwood>deadwood</deadwood></b>. With { $limit } or less
    after your <discard>discard</discard>, you may <b><knock>knock</knock></b>.
lesson-basics-recap-gin =
    No <deadwood>deadwood</deadwood> at all is <b><gin>gin</gin></b>, for a bonus of { $gin_bonus }.
lesson-basics-recap-undercut =
    After a <knock>knock</knock>, the other player may <b><lay-off>lay off</lay-off></b>. With equal or less
    <deadwood>deadwood</deadwood>, they <b><undercut>undercut</undercut></b> and score instead.
lesson-basics-recap-watch =
    <b>Watch the <pile>pile</pile>.</b> What your opponent takes tells you what not to
    <discard>discard</discard>.
lesson-basics-deal = The deal
lesson-basics-deal-hand =
    Welcome! Gin rummy is a game for two. You each get a <b>hand</b> of ten cards. Yours is at the bottom, and
    your opponent’s is face down at the top.
lesson-basics-deal-stock =
    The rest of the deck lies face down: that is the <b><stock>stock</stock></b>. One card is turned up beside
    it, to start the <b><pile>pile</pile></b>.
lesson-basics-deal-aim =
    Sort your cards into matching groups before your opponent does. Each deal is a <b><round>round</round></b>
    that wins points, and the first to <b>{ $target }</b> wins the game.
lesson-basics-melds = Melds and deadwood
lesson-basics-melds-set =
    A matching group is called a <b><meld>meld</meld></b>. One kind is a <b><set>set</set></b>: three or four
    cards of the same rank, like your sevens.
lesson-basics-melds-run =
    The other kind is a <b><run>run</run></b>: three or more in a row, all in one suit. Aces are always low, so
    A‑2‑3 is a run but Q‑K‑A is not.
lesson-basics-melds-loose =
    Cards in no <meld>meld</meld> are <b><loose>loose cards</loose></b>, and they count against you. An ace
    counts 1, a jack, queen or king 10, and the others their number.
lesson-basics-melds-deadwood =
    Their total is your <b><deadwood>deadwood</deadwood></b>: { $sum } = <b>{ $deadwood }</b>. It is always
    shown under your hand. The lower, the better!
lesson-basics-spot = Spot the meld
lesson-basics-spot-task = Your turn to try. Only one of these three groups is a <meld>meld</meld>. <b>Which one?</b>
lesson-basics-spot-answer = Choose 8♣ 9♣ 10♣: three in a row, all clubs.
lesson-basics-spot-not-hearts =
    They are all hearts, but the ace is always low. It comes before the 2, and never after the king.
lesson-basics-spot-not-mixed =
    They are in a row, but a <run>run</run> needs one suit. The 6♠ is a spade between two diamonds.
lesson-basics-spot-done =
    Yes! 8♣ 9♣ 10♣ are in a row and in one suit, so they make a <run>run</run>. From here on, the table groups
    your <meld>melds</meld> for you.
lesson-basics-turn = One card in, one out
lesson-basics-turn-take =
    A turn starts with one new card. You <b><draw>draw</draw></b> a hidden one from the <stock>stock</stock>, or
    <b>take</b> the top of the <pile>pile</pile>. The 3♠ fits your <run>run</run>. <b>Take it.</b>
lesson-basics-turn-take-answer = Press <b>Take 3♠</b>, below your hand.
lesson-basics-turn-not-draw =
    The <stock>stock</stock> is a gamble, but the 3♠ is sure to help: it makes your <run>run</run> longer. Take
    it from the <pile>pile</pile>.
lesson-basics-turn-discard =
    Now <b><discard>discard</discard></b>: put one card on the <pile>pile</pile>, never the one you just took.
    Your highest <loose>loose card</loose> is usually best. <b>Choose it, then press Discard.</b>
lesson-basics-turn-discard-answer = Choose the K♦, which counts 10, then press <b>Discard</b>.
lesson-basics-turn-not-nine =
    Close! That leaves { $deadwood_after } <deadwood>deadwood</deadwood>. One of your <loose>loose cards</loose>
    counts even more than the 9♥.
lesson-basics-turn-done =
    Well played. Your <deadwood>deadwood</deadwood> is down to <b>{ $deadwood }</b>. That is a whole turn: one
    card in, one card out.
lesson-basics-knock = Knocking
lesson-basics-knock-intro =
    Here is a later hand. You drew the 6♥. When your <discard>discard</discard> leaves <b>{ $limit } or less</b>
    <deadwood>deadwood</deadwood>, you may end the round. That is called a <b><knock>knock</knock></b>.
lesson-basics-knock-task = Without the K♣ you have only { $deadwood_after }. <b>Choose the K♣, then press Knock.</b>
lesson-basics-knock-answer = Choose the K♣ just once, press <b>Knock</b>, and confirm.
lesson-basics-knock-not-discard =
    Right card! But a plain <discard>discard</discard> plays on, and gives your opponent time to catch up. Press
    <b>Knock</b> instead.
lesson-basics-knock-lay-off =
    Both hands go face up. Your opponent may <b><lay-off>lay off</lay-off></b>: add <loose>loose cards</loose>
    to your <meld>melds</meld>. Their 7♥ fits your <run>run</run>. That leaves them { $defender_deadwood }.
lesson-basics-knock-done = { $points ->
    [one] You score the difference in <deadwood>deadwood</deadwood>: their { $defender_deadwood } less your
        { $knocker_deadwood } is <b>{ $points } point</b>.
   *[other] You score the difference in <deadwood>deadwood</deadwood>: their { $defender_deadwood } less your
        { $knocker_deadwood } is <b>{ $points } points</b>.
  }
lesson-basics-gin = Going gin
lesson-basics-gin-task =
    You drew the 4♣. With the right <discard>discard</discard>, you have no <deadwood>deadwood</deadwood> at
    all. That is <b><gin>gin</gin></b>, the best way to end a round. <b>Go gin!</b>
lesson-basics-gin-answer = Choose the 9♥, your only loose card, then press <b>Gin</b>.
lesson-basics-gin-not-discard =
    Right card! But a plain <discard>discard</discard> plays on, and you would miss your bonus. Press <b>Gin</b>
    instead.
lesson-basics-gin-not-ace =
    That is only a <knock>knock</knock>: the 9♥ stays, for { $deadwood_after } <deadwood>deadwood</deadwood>,
    and you give up <gin>gin</gin>. Keep your clubs together.
lesson-basics-gin-not-four =
    That is only a <knock>knock</knock>: the 9♥ stays, for { $deadwood_after } <deadwood>deadwood</deadwood>,
    and you give up <gin>gin</gin>. The 4♣ belongs in your <run>run</run>.
lesson-basics-gin-score =
    Gin! Nothing may be <lay-off>laid off</lay-off> on a <gin>gin</gin> hand, not even their 7♠ or 5♣.
    { $points ->
      [one] You score their { $defender_deadwood } plus a bonus of { $bonus }: <b>{ $points } point</b>.
     *[other] You score their { $defender_deadwood } plus a bonus of { $bonus }: <b>{ $points } points</b>.
    }
lesson-basics-gin-big =
    Once in a while, all eleven cards <meld>meld</meld> and you need not <discard>discard</discard> at all. That
    is <b><big-gin>big gin</big-gin></b>, and its bonus is { $big_gin_bonus }.
lesson-basics-defend = Laying off
lesson-basics-defend-intro =
    This time your opponent <knock>knocks</knock>, with { $knocker_deadwood }. You have { $deadwood }, but don’t
    give up! You may <b><lay-off>lay off</lay-off></b>: add your <loose>loose cards</loose> to their
    <meld>melds</meld>.
lesson-basics-defend-task =
    Choose a <loose>loose card</loose>, then the <meld>meld</meld> that it fits. One card can make room for the
    next. <b>Lay off all you can, then press Done.</b>
lesson-basics-defend-answer =
    The 4♠ and 9♠ go on the spade run. The 10♠ goes after the 9♠, or with the tens. Then press <b>Done</b>.
lesson-basics-defend-done =
    An <b><undercut>undercut</undercut></b>! If your <deadwood>deadwood</deadwood> is equal to the knocker’s or
    lower, you score instead: the difference plus { $bonus }.
    { $points ->
      [one] That is <b>{ $points } point</b>.
     *[other] That is <b>{ $points } points</b>.
    }
lesson-basics-watch = Reading the pile
lesson-basics-watch-intro =
    One last skill. Your opponent’s cards are hidden, but the <pile>pile</pile> gives them away. Press Next, and
    <b>watch what they take</b>.
lesson-basics-watch-took =
    They took the 8♥ and discarded the K♠. So they want eights, or hearts near the 8♥. It seems they don’t need
    kings.
lesson-basics-watch-task =
    You drew the 2♦. Your two nines count the same, but one of them could help your opponent. <b>Discard the
    safer nine.</b>
lesson-basics-watch-answer = Discard the 9♣. It can’t join the 8♥ in any meld.
lesson-basics-watch-not-heart =
    Careful! They hold the 8♥, so your 9♥ could finish a <run>run</run> like one of these:
lesson-basics-watch-done =
    Just so. The 9♣ is no use with their 8♥, and the 9♥ stays safely with you. You are thinking like a
    gin rummy player already!
correction-nothing-to-play = There is nothing to play just now.
correction-choose-a-group = Choose one of the groups.
correction-better-move = That is allowed, but there is a better move here. Have another look.
correction-play-on = You may <knock>knock</knock>, but here you do better to play on. Choose a card to <discard>discard</discard>.
correction-end-the-round =
    Right card! But a plain <discard>discard</discard> plays on. This is the moment to end the round.
correction-safer-melds = Right card! Now look under <b>Other ways to knock</b> for a safer way to show it all.
correction-whole-melds =
    That way of showing your cards leaves more than { $least }. Keep your <meld>melds</meld> whole.
correction-shortens-run =
    Discarding the { CARD($card) } shortens your <run>run</run>, { CARDS($meld) }, and leaves { $left }
    <deadwood>deadwood</deadwood>. Choose a <loose>loose card</loose> instead.
correction-shortens-set =
    Discarding the { CARD($card) } shortens your <set>set</set>, { CARDS($meld) }, and leaves { $left }
    <deadwood>deadwood</deadwood>. Choose a <loose>loose card</loose> instead.
correction-breaks-run =
    Discarding the { CARD($card) } breaks your <run>run</run>, { CARDS($meld) }, and leaves { $left }
    <deadwood>deadwood</deadwood>. Choose a <loose>loose card</loose> instead.
correction-breaks-set =
    Discarding the { CARD($card) } breaks your <set>set</set>, { CARDS($meld) }, and leaves { $left }
    <deadwood>deadwood</deadwood>. Choose a <loose>loose card</loose> instead.
correction-too-low =
    The { CARD($card) } only counts { $value }, so discarding it leaves { $left } <deadwood>deadwood</deadwood>.
    Another card gets you down to { $least }.
correction-better-discard = Discarding the { CARD($card) } leaves { $left }, but there is a better move here.
correction-take-it =
    Look at the { CARD($card) } again. With it, you can get down to { $least } <deadwood>deadwood</deadwood>.
correction-fits-but-draw =
    The { CARD($card) } does fit, but here a hidden card from the <stock>stock</stock> offers you more.
correction-no-meld =
    The { CARD($card) } makes no <meld>meld</meld> for you, and your opponent would see you take it.
correction-other-melds = You can be left with less. Press Undo, and try your cards on other <meld>melds</meld>.
correction-more-to-lay-off =
    Not yet!
    { $cards ->
      [one] You can <lay-off>lay off</lay-off> { $cards } more card.
     *[other] You can <lay-off>lay off</lay-off> { $cards } more cards.
    }
    Look at both ends of each <run>run</run>.
table-passed = { $who ->
    [you] You passed up { CARD($card) }.
    [opponent] Your opponent passed up { CARD($card) }.
   *[name] { $name } passed up { CARD($card) }.
  }
table-took = { $who ->
    [you] You took { CARD($card) }.
    [opponent] Your opponent took { CARD($card) }.
   *[name] { $name } took { CARD($card) }.
  }
table-drew = { $who ->
    [you] You drew { CARD($card) }.
    [opponent] Your opponent drew { CARD($card) }.
   *[name] { $name } drew { CARD($card) }.
  }
table-drew-unseen = { $who ->
    [you] You drew a card.
    [opponent] Your opponent drew a card.
   *[name] { $name } drew a card.
  }
table-discarded = { $who ->
    [you] You discarded { CARD($card) }.
    [opponent] Your opponent discarded { CARD($card) }.
   *[name] { $name } discarded { CARD($card) }.
  }
table-took-and-discarded = { $who ->
    [you] You took { CARD($card) } and discarded { CARD($discard) }.
    [opponent] Your opponent took { CARD($card) } and discarded { CARD($discard) }.
   *[name] { $name } took { CARD($card) } and discarded { CARD($discard) }.
  }
table-drew-and-discarded = { $who ->
    [you] You drew { CARD($card) } and discarded { CARD($discard) }.
    [opponent] Your opponent drew { CARD($card) } and discarded { CARD($discard) }.
   *[name] { $name } drew { CARD($card) } and discarded { CARD($discard) }.
  }
table-drew-unseen-and-discarded = { $who ->
    [you] You drew a card and discarded { CARD($discard) }.
    [opponent] Your opponent drew a card and discarded { CARD($discard) }.
   *[name] { $name } drew a card and discarded { CARD($discard) }.
  }
table-knocked = { $who ->
    [you] You knocked.
    [opponent] Your opponent knocked.
   *[name] { $name } knocked.
  }
table-last-passed = Passed up { CARD($card) }
table-last-took = Took { CARD($card) }
table-last-drew = Drew { CARD($card) }
table-last-drew-unseen = Drew a card
table-last-discarded = Discarded { CARD($card) }
table-last-took-and-discarded = Took { CARD($card) }, discarded { CARD($discard) }
table-last-drew-and-discarded = Drew { CARD($card) }, discarded { CARD($discard) }
table-last-drew-unseen-and-discarded = Drew, discarded { CARD($discard) }
table-knocked-and-won = { $who ->
    [you] You knocked and won
    [opponent] Your opponent knocked and won
   *[name] { $name } knocked and won
  }
table-went-gin = { $who ->
    [you] You went gin!
    [opponent] Your opponent went gin!
   *[name] { $name } went gin!
  }
table-went-big-gin = { $who ->
    [you] You went big gin!
    [opponent] Your opponent went big gin!
   *[name] { $name } went big gin!
  }
table-you-undercut = You undercut them!
table-undercut-you = { $who ->
    [opponent] Your opponent undercut you!
   *[name] { $name } undercut you!
  }
table-undercut-other = { $name } undercut { $loser }!
table-scores = { $who ->
    [you] { $points ->
        [one] You score { $points } point.
       *[other] You score { $points } points.
      }
    [opponent] { $points ->
        [one] Your opponent scores { $points } point.
       *[other] Your opponent scores { $points } points.
      }
   *[name] { $points ->
        [one] { $name } scores { $points } point.
       *[other] { $name } scores { $points } points.
      }
  }
table-knocked-with = { $who ->
    [you] You knocked with <b>{ $deadwood }</b>
    [opponent] Your opponent knocked with <b>{ $deadwood }</b>
   *[name] { $name } knocked with <b>{ $deadwood }</b>
  }
table-stock-ran-out = <b>No winner.</b> The <stock>stock</stock> is down to two cards, so nobody scores.
table-nobody-drew = <b>No winner.</b> Nobody drew from the <stock>stock</stock>, so nobody scores.
table-call-knock = Knock!
table-call-gin = Gin!
table-call-big-gin = Big gin!
table-call-undercut = Undercut!
table-points = { $points ->
    [one] point
   *[other] points
  }
table-your-deadwood = your deadwood
table-their-deadwood = their deadwood
table-named-deadwood = { $name }’s deadwood
table-gin-bonus = <gin>gin bonus</gin>
table-big-gin-bonus = <big-gin>big gin bonus</big-gin>
table-undercut-bonus = <undercut>undercut bonus</undercut>
table-all-times = all × { $times }
table-spade-upcard = spade upcard
table-laid-off = { $count ->
   *[other] { $count } laid off
  }
table-is-playing = { $who ->
    [opponent] Your opponent is playing…
   *[name] { $name } is playing…
  }
table-is-laying-off = { $who ->
    [opponent] Your opponent is <lay-off>laying off</lay-off>…
   *[name] { $name } is <lay-off>laying off</lay-off>…
  }
table-last-chance =
    <b>The last chance.</b> Take the { CARD($top) } and <knock>knock</knock>, or pass, and nobody scores.
table-no-last-chance = The { CARD($top) } would not let you <knock>knock</knock>. <b>Pass</b>, and nobody scores.
table-take-or-pass = <b>Take the <upcard>upcard</upcard></b>, { CARD($top) }, or pass.
table-choose-lay-off = <b>Choose a card to <lay-off>lay off</lay-off></b>, then a <meld>meld</meld> for it.
table-nothing-to-lay-off = Nothing more helps. <b>Press Done.</b>
table-draw-or-take = <b>Your turn.</b> Draw, or take the { CARD($top) }.
table-draws-left = { $draws ->
    [one] Only { $draws } draw left!
   *[other] Only { $draws } draws left!
  }
table-both-passed = You both passed. <b>Draw from the <stock>stock</stock>.</b>
table-have-big-gin = All eleven cards <meld>meld</meld>. <b>You have <big-gin>big gin</big-gin>!</b>
table-have-gin = <b>You have <gin>gin</gin>!</b> Press Gin to end the round.
table-must-knock = You took the last discard, so <b><knock>knock</knock> now.</b>
table-can-knock = <b>You can <knock>knock</knock></b> with { $deadwood }, or <discard>discard</discard> and play on.
table-dealt-eleven = You were dealt eleven.
table-choose-discard = <b>Choose a card to <discard>discard</discard>.</b>
table-last-turn = This is the last turn!
table-choose-first = First choose a card from your hand.
table-fits-two = The { CARD($card) } fits two <meld>melds</meld>. Choose one of them.
table-nothing-to-undo = You have not <lay-off>laid off</lay-off> any card yet.
table-already-ended = This round has already ended.
table-gin-only = Only <gin>gin</gin> can end this round.
table-knock-on-your-turn = You can only <knock>knock</knock> on your own turn.
table-gin-on-your-turn = You can only go <gin>gin</gin> on your own turn.
table-draw-before-knock = Draw or take a card first. You <knock>knock</knock> as you discard.
table-draw-before-gin = Draw or take a card first. You go <gin>gin</gin> as you discard.
table-too-much-to-knock =
    To <knock>knock</knock> you need <deadwood>deadwood</deadwood> of { $limit } or less. Your best discard
    leaves { $least }.
table-too-much-for-gin =
    To go <gin>gin</gin> you need no <deadwood>deadwood</deadwood>. Your best discard leaves { $least }.
table-draw = Draw
table-pass = Pass
table-take = Take
table-take-card = Take { CARD($card) }
table-discard = Discard
table-discard-card = Discard { CARD($card) }
table-lay-off = Lay off
table-lay-off-card = Lay off { CARD($card) }
table-done = Done
table-undo = Undo
table-knock = Knock
table-gin = Gin
table-big-gin = Big gin
table-deadwood = Deadwood
table-stock = Stock <b>{ $count }</b>
table-pile = Pile
table-your-hand = Your hand
table-opponent = Opponent
table-set = set
table-run = run
table-new = new
table-see-pile = See pile
table-pile-title = The pile
table-pile-note = The face-up discards, newest first. Only the top one can be taken.
table-sort = Sort
table-sort-title = Sort your hand
table-sort-melds = By melds
table-sort-suit = By suit
table-sort-rank = By rank
table-sort-note = Or drag the cards into any order you like.
table-dealt = The cards are dealt.
table-deadwood-is = Your deadwood is { $deadwood }.
table-deadwood-after = Deadwood { $deadwood }, or { $after } after the { CARD($card, form: "spoken") }
table-stock-spoken = { $count ->
    [one] Stock, { $count } card
   *[other] Stock, { $count } cards
  }
table-pile-spoken = Pile, { CARD($top, form: "spoken") } on top
table-pile-empty = Pile, empty
table-hidden-cards = { $count ->
    [one] { $count } hidden card
   *[other] { $count } hidden cards
  }
table-lay-off-on = Lay off on { CARDS($meld, form: "spoken", join: "comma") }
table-in-set = in a set
table-in-run = in a run
table-just-drawn = new
table-knock-title = Knock with { $deadwood } deadwood?
table-go-gin-title = Go gin?
table-knock-shows = You discard the { CARD($card) } face down, and show:
table-knock-risk =
    You win if your opponent is left with more <deadwood>deadwood</deadwood> than you. If they have less,
    or usually the same, they <undercut>undercut</undercut> you and earn a bonus.
table-other-knocks = Other ways to knock
table-choose-knock = Choose what to discard and show
table-knock-way = Discard { CARD($card) }, leaving { $deadwood }
table-knock-with = Knock with { $deadwood }
table-go-gin = Go gin
table-go-big-gin = Go big gin
table-gin-title = You have gin!
table-big-gin-title = You have big gin!
table-gin-is-better = <b>You have <gin>gin</gin>.</b> It wins this round for certain, with a bonus.
table-big-gin-is-better = <b>You have <big-gin>big gin</big-gin>.</b> It wins this round, with a bonus.
table-gin-or-discard =
    <gin>Gin</gin> wins this round now, with a bonus. If you only discard the { CARD($card) }, the round goes on.
table-big-gin-or-discard =
    <big-gin>Big gin</big-gin> wins this round now, with a bonus. If you discard the { CARD($card) },
    the round goes on.
table-discard-anyway = Discard anyway
move-not-in-hand-shown = The { CARD($card) } is not in the hand shown.
move-in-two-melds = The { CARD($card) } can’t be in two <meld>melds</meld> at once.
move-not-a-meld = { CARDS($cards) } is not a <meld>meld</meld>. { move-what-a-meld-is }
move-empty-meld = An empty group is not a <meld>meld</meld>. { move-what-a-meld-is }
move-what-a-meld-is = A meld is three or more cards of one rank, or three or more in a row in one suit.
move-offer-first = The round starts with an offer: take the face-up card, or pass.
move-draw-first =
  Start your turn by drawing from the <stock>stock</stock> or taking the top card of the <pile>pile</pile>.
move-discard-next = You have drawn already. Now <discard>discard</discard> a card, or <knock>knock</knock>.
move-lay-off-next = Your opponent has knocked. <lay-off>Lay off</lay-off> what you can, then say you are done.
move-round-over = This round is over.
move-out-of-turn = It isn’t your turn yet.
move-not-held = You don’t hold the { CARD($card) }.
move-last-offer =
  The <stock>stock</stock> is down to two cards. Take the last discard to <knock>knock</knock>, or pass.
move-dealt-eleven = You were dealt eleven cards, so start by discarding one.
move-just-taken =
  You just took the { CARD($card) } from the <pile>pile</pile>, so you can’t discard it this turn.
move-both-passed = You both passed that card, so draw from the <stock>stock</stock>.
move-last-only-to-knock =
  The last discard may be taken only to <knock>knock</knock>, and the { CARD($card) } would not let you. Pass.
move-must-knock = You took the last discard, so you must <knock>knock</knock>.
move-does-not-fit = The { CARD($card) } doesn’t fit { CARDS($meld) }.
move-fits-no-meld = The { CARD($card) } doesn’t fit any of the knocker’s <meld>melds</meld>.
move-fits-two-melds = The { CARD($card) } fits two <meld>melds</meld>. Choose one.
move-no-big-gin = These rules have no <big-gin>big gin</big-gin>, so the knocker must discard a card.
move-not-big-gin =
  <big-gin>Big gin</big-gin> needs all eleven cards in <meld>melds</meld>, but that leaves out
  { CARDS($loose) }. Any other knock discards a card first.
move-over-limit =
  That leaves { $deadwood } <deadwood>deadwood</deadwood>. A <knock>knock</knock> needs { $limit } or less.
move-gin-only =
  That leaves { $deadwood } <deadwood>deadwood</deadwood>. Only <gin>gin</gin> can end this round.
move-game-over = The game is over.
move-round-not-over = Finish this round before dealing the next.
move-needs-card = “{ $verb }” takes one card, as in “{ $verb } KD”.
move-takes-no-card = “{ $verb }” takes no card.
move-shows-no-melds = “{ $verb }” shows no <meld>melds</meld>.
move-lays-nothing-off = “{ $verb }” puts no card on a <meld>meld</meld>.
move-unknown = “{ $text }” is not a move. Moves are: { LIST($verbs, join: "comma") }.
move-not-gin = That leaves { $deadwood }, so it is a <knock>knock</knock>, not <gin>gin</gin>.
move-none-to-judge = There are no more draws or discards to judge in this round.
move-not-theirs-to-judge = Only the player whose turn it is has moves to judge.
move-not-legal = “{ $move }” is not a legal move here.
move-nothing-to-guess = The hands are being shown, so there is nothing left to guess.
move-watcher = Only a player’s view can be analysed: a watcher has no hand.
house-rule-options = Options
house-rule-change = Change
house-rule-rules = Rules
house-rule-length = Length of the game
house-rule-one-round = One round
house-rule-to = To { $target }
house-rule-short = Short, to { $target }
house-rule-all = House rules
house-rule-all-changed = { $count ->
   *[other] House rules ({ $count } changed)
  }
house-rule-undo = Undo my changes
house-rule-range = Enter a whole number from { $least } to { $most }.
house-rule-play = The play
house-rule-play-note = How the <upcard>upcard</upcard>, <knock>knocking</knock> and the <pile>pile</pile> work.
house-rule-knock-limit = Knock limit, or 0 for gin only
house-rule-oklahoma = The upcard sets the knock limit
house-rule-ace-limit = An ace upcard allows a knock with 1
house-rule-eleven-cards = Whoever did not deal gets eleven cards, and discards first
house-rule-fiftieth-card = When the stock is down to two cards, the last discard may be taken to knock
house-rule-open-pile = Players may look through the pile
house-rule-dealer = Who deals next
house-rule-dealer-alternate = In turn
house-rule-dealer-winner = The winner
house-rule-dealer-loser = The loser
house-rule-round = Scoring a round
house-rule-round-note =
  What <gin>gin</gin>, <big-gin>big gin</big-gin> and an <undercut>undercut</undercut> are worth.
house-rule-gin-bonus = Gin bonus
house-rule-undercut-bonus = Undercut bonus
house-rule-equal-undercuts = Equal deadwood is an undercut
house-rule-big-gin = Big gin is allowed
house-rule-big-gin-bonus = Big gin bonus
house-rule-spade-doubles = A spade upcard doubles the round
house-rule-end = The end of the game
house-rule-end-note = Some players add <box>boxes</box>, or more for a <shutout>shutout</shutout>.
house-rule-target = Play to
house-rule-game-bonus = Game bonus, for the winner
house-rule-box = A box, for each round won
house-rule-gin-boxes = Extra boxes for gin
house-rule-undercut-boxes = Extra boxes for an undercut
house-rule-shutout = A shutout counts double
house-rule-shutout-scope = What a shutout doubles
house-rule-shutout-bonus = The bonus
house-rule-shutout-points = The points
house-rule-shutout-both = Both
house-rule-hollywood = Score three games at once
house-rule-plays-out = Finish all three, and the greater total wins
`),fs=new ei(da,{useIsolating:!1,transform:e=>po(fa(e.replaceAll(`
`,` `))),functions:function(e){let t=([t],{form:n,join:r})=>{let i=ts(t).map(t=>n?e(`${n}`,t):fo(t));return r?no(i,r):i.join(` `)};return{CARD:t,CARDS:t,COUNT:([e])=>new _o(ts(e).length),LIST:([e],{join:t})=>no(ts(e),t),DECIMAL:ns(_a),PERCENT:ns(eo),SIGNED:ns(to)}}((e,t)=>ec(`card-${e}`,{card:fo(t),rank:t.charAt(0),suit:t.charAt(1)}))});fs.addResource(ds);var ps=e=>ds.body.map(({id:e})=>e).filter(t=>t.startsWith(e)),ms=!1;async function hs(){let{default:e}=await ls(async()=>{let{default:e}=await import(`./part-BraE-_4e.js`);return{default:e}},[]);ms||fs.addResource(new sa(e)),ms=!0}function gs(e){return typeof e!=`object`||!e?!1:`facts`in e&&!fs.hasMessage(e.id)||Object.values(e).some(gs)}async function _s(e){!ms&&gs(e)&&await hs().catch(()=>Promise.reject(new et(M(`fault-unreachable`))))}function ec(e,t){let n=fs.getMessage(e)?.value,r=n?[]:[Error(`missing`)],i=n?fs.formatPattern(n,t,r):e;for(let t of r)console.error(`${e}: ${t.message}`);return i}function tc(e){return typeof e==`number`?new _o(e):typeof e==`boolean`?e?`yes`:`no`:typeof e==`string`?us.test(e)?`⁨${ho(e)}⁩`:ho(e):`id`in e?nc(e):new es(e.map(e=>tc(e).toString()))}function nc(e){if(!(`id`in e))return e.map(nc).join(` `);let t=Object.entries(e.facts);return ec(e.id,Object.fromEntries(t.map(([e,t])=>[e,tc(t)])))}function U(e,t={}){return mo(nc(typeof e==`string`?{id:e,facts:t}:e))}var rc=!1,ic=Promise.resolve(),ac=e=>e.then(_s,e=>_s(tt(e))).then(()=>e);function W(e,t,n){let r=()=>ac(N.call(e,t,n));if(rc||!me.includes(e))return r();let i=ic.then(r);return ic=i.then(()=>rc=!0).catch(()=>{}),i}function oc(e,t,n=0){let r=t&&e+JSON.stringify(t),[i,a]=I({});return R(()=>{if(!t||i.key===r&&i.edition===n&&i.data)return;let o=new AbortController,s=i.key===r?i.data:void 0;return W(e,t,o.signal).then(e=>o.signal.aborted||a({key:r,edition:n,data:e}),e=>o.signal.aborted||a({key:r,data:s,error:lc(e)})),()=>o.abort()},[r,n]),i.key===r?i:{}}async function*sc(e){let t=null;do{let n=await W(e,{before:t});yield n,(t=n.next)&&await cc()}while(t)}var cc=()=>new Promise(e=>setTimeout(e,21)),lc=e=>U(tt(e));function uc(e,t,n){let r=z(n);r.current=n,R(()=>{let n=e=>r.current(e);return e.addEventListener(t,n),()=>e.removeEventListener(t,n)},[e,t])}function dc(e,t){let[,n]=I({}),r=()=>n({});return uc(e,t,r),r}var fc=`ginrummy:1:`,pc=new Map,mc=new EventTarget,hc=[],gc=/^(lesson:[\w-]+|puzzles|puzzle-filter|me|settings|sort|explained|new-game|new-table|today)$/,_c=/^(lesson:|puzzles$)/,G=(e,t)=>JSON.stringify(e)===JSON.stringify(t);function el(e){try{return{...pc.get(e)??JSON.parse(localStorage.getItem(fc+e)??`{}`)}}catch{return{}}}function tl(e,t){let{changedAt:n,...r}=el(e);return{...t,...r}}function nl(e){let t=[...pc.keys()];try{let e=Object.keys(localStorage).filter(e=>e.startsWith(fc));t.push(...e.map(e=>e.slice(11)))}catch{}let n=t.filter(t=>e.test(t));return Object.fromEntries(n.map(e=>[e,el(e)]))}function rl(e,t){try{localStorage.setItem(fc+e,JSON.stringify(t)),pc.delete(e)}catch{pc.set(e,t)}mc.dispatchEvent(new Event(e));for(let t of hc)t(e)}var il=e=>hc.push(e);function al(e){pc.delete(e);try{localStorage.removeItem(fc+e)}catch{}}function ol(e,t){let n=el(e),r=Object.entries(t).filter(([e,t])=>!G(t,n[e]));if(!r.length)return;let i={...n,...t};if(gc.test(e)&&!_c.test(e)){i.changedAt={...n.changedAt};for(let[e]of r)i.changedAt[e]=Math.max(Date.now()/1e3,(i.changedAt[e]??0)+.001)}rl(e,i)}addEventListener(`storage`,({key:e})=>{e?.startsWith(fc)&&mc.dispatchEvent(new Event(e.slice(11)))});function K(e,t){dc(mc,e);let n=function(e,t){return ut=8,nn(function(){return e},t)}(t=>ol(e,t),[e]);return[tl(e,t),n]}var sl=60,cl=[`order`,`deals`,`told`],ll=()=>tl(`visited`,{tables:[]}).tables;function ul(e){let t=[...new Set([e,...ll()])];rl(`visited`,{tables:t.slice(0,sl)});for(let e of t.slice(sl))for(let t of cl)al(`${t}:${e}`)}var dl=`basics`,fl=()=>oc(`lessons.list`,{}),pl={step:0,inputs:[],finished:!1,done:null,rank:[0,0]},ml=({step:e,done:t})=>t??[...Array(e).keys()],hl=e=>tl(`lesson:${e}`,pl),gl=({step:e,inputs:t})=>[e,t];function _l(e){let[t,n]=K(`lesson:${e}`,pl),r=z({place:gl(t),jumps:0}),[,i]=I({});return G(r.current.place,gl(t))||(r.current={place:gl(t),jumps:r.current.jumps+1}),{progress:t,move:function(t){let a=hl(e);if(!G(r.current.place,gl(a)))return i({});let o=[...new Set([...ml(a),...t.done??[]])],s={...a,...t,done:o,finished:a.finished||!!t.finished};if(G(gl(s),gl(a)))return;r.current.place=gl(s);let[c=0,l=0]=a.rank;n({...s,rank:[Math.max(c,o.length),l+1]})},jumps:r.current.jumps}}var eu=`/static/`;function tu(e){return e}function nu(e){let{origin:t,pathname:n,search:r,hash:i}=e;if(t!==location.origin||!n.startsWith(`/`)||n.startsWith(eu))return null;let a=n.slice(0).replace(/index\.html$/,``);return`${a.replace(/\/$/,``)}${i.slice(1)}`,{path:a,search:r,hash:i}}var ru=8,iu=RegExp(`^[2-9A-HJKMNP-Z]{${ru}}$`),au=5;function ou(e){return e.replace(/(%[0-9a-f]{2})+/gi,e=>{let t=e.slice(1).split(`%`);return new TextDecoder().decode(Uint8Array.from(t,e=>Number.parseInt(e,16)))}).normalize(`NFKC`).replace(/\p{Cf}/gu,``)}var su=e=>e.toUpperCase().match(/[\p{L}\p{N}]+/gu)??[];function cu(e,t){let n=``;for(let r of e.slice(t,t+ru))n.length<ru&&(n+=r);return iu.test(n)?[n]:[]}function lu(e){let[,...t]=ou(e).split(/\/t\//i),n=su(ou(e)),r=t.length?t.flatMap(e=>cu(su(e),0)):n.flatMap((e,t)=>cu(n,t)),i=e=>Number(/\d/.test(e));return[...new Set(r)].sort((e,t)=>i(t)-i(e)).slice(0,au)}var uu=e=>`${e.slice(0,4)}-${e.slice(4)}`;function du(e){return ou(e).match(/(?:#|^\s*)([\w-]{32})(?!\w)/)?.[1]}for(let e of document.querySelectorAll(`link[rel*=icon], [rel=manifest]`))e.setAttribute(`href`,e.href);var fu=t.vnode;t.vnode=e=>{fu?.(e);let{type:t,props:n}=e;if(typeof t!=`string`)return;let r=n;r.href&&=tu(r.href),r.src&&=tu(r.src)};var q=()=>nu(location)??{path:`/`,search:``,hash:``},pu=e=>location.origin+tu(e);function mu(e){history.replaceState(history.state,``,tu(e))}function hu(e,{replace:t=!1}={}){history[t?`replaceState`:`pushState`](null,``,tu(e)),dispatchEvent(new PopStateEvent(`popstate`)),scrollTo(0,0)}async function gu(e){let{path:t}=q(),{id:n}=await e;q().path===t&&hu(`/t/${n}`)}addEventListener(`click`,e=>{let t=e.target instanceof Element?e.target.closest(`a`):null,n=e.metaKey||e.ctrlKey||e.shiftKey||e.altKey,r=t&&!t.hasAttribute(`download`)&&nu(t);!r||r.hash||n||(e.preventDefault(),hu(r.path+r.search))});function _u(){let{path:e,search:t,hash:n}=q(),r=function(e){let[t]=/^\/t\//i.test(e)?lu(e):[];return t?`/t/${t}`:ou(e).match(/^((?:\/[\w-]+)+)[^\p{L}\p{N}]*$/u)?.[1]??e}(e);return r!==e&&mu(r+t+n),r}function ed(){let[e,t]=I(_u);return uc(window,`popstate`,()=>t(_u())),e}function td(){return dc(window,`popstate`),new URLSearchParams(q().search)}function nd(e){let t=dc(window,`popstate`);return{shown:history.state?.[e],open(n){history.pushState({...history.state,[e]:n},``),t(),scrollTo(0,0)},close:()=>history.back()}}var rd={title:document.title,count:0};function id(e){let{title:t,count:n}=Object.assign(rd,e);document.title=n?U(`home-tab-title`,{count:n,title:t}):t}function ad(e){L(()=>id({title:U(`frame-title`,{page:e})}),[e])}var od={relaxed:1500,steady:850,quick:350,instant:0},sd={smaller:.82,medium:1,larger:1.2},cd={deck:matchMedia(`(max-width: 599px), (max-height: 520px)`).matches?`large`:`classic`,cardSize:`medium`,pace:`steady`,sounds:!1,fourColours:!1,autoLayOff:!1,takeBacks:!1,tutor:!1,outs:!1,risks:!1,cardMap:!1};function ld(){return K(`settings`,cd)}function ud(){let[e,t]=K(`anyone`,{isOffered:!0}),{data:n}=oc(`seeks.is_offered`,N.isShared?{}:null);return L(()=>void(n!==void 0&&t({isOffered:n})),[n]),N.isShared&&(n??e.isOffered)}var dd=0;function J(e,n,r,i,a,o){n||={};var s,c,l=n;if(`ref`in l)for(c in l={},n)c==`ref`?s=n[c]:l[c]=n[c];var u={type:e,props:l,key:r,ref:s,__k:null,__:null,__b:0,__e:null,__c:null,constructor:void 0,__v:--dd,__i:-1,__u:0,__source:a,__self:o};if(typeof e==`function`&&(s=e.defaultProps))for(c in s)l[c]===void 0&&(l[c]=s[c]);return t.vnode&&t.vnode(u),u}var[fd,pd,md]=[`#b3122e`,`#26477d`,`#9a6a10`],hd=(e,t)=>Array.from({length:e},(n,r)=>60+(r-(e-1)/2)*t);function gd({at:e,colour:t,size:n=1}){return J(`g`,{transform:`translate(${e}) scale(${n})`,fill:t,stroke:`#f5e7c3`,"stroke-width":`1.5`,children:[J(`path`,{d:`M-11 12c0-15 22-15 22 0z`}),J(`circle`,{cy:`-5`,r:`6.5`})]})}function _d({at:e,size:t=1}){return J(`g`,{transform:`translate(${e}) scale(${t})`,children:[J(`circle`,{r:`21`,fill:`#1b6c50`,stroke:`#5a381f`,"stroke-width":`3.5`}),J(`rect`,{x:`-11`,y:`-7`,width:`10`,height:`14`,rx:`1.5`,fill:`#c8354c`,stroke:`#fffaf0`}),J(`rect`,{x:`1`,y:`-7`,width:`10`,height:`14`,rx:`1.5`,fill:`#fffaf0`})]})}function ef({x:e=60,y:t=60,size:n=1}){return J(C,{children:[J(_d,{at:[e,t],size:n}),J(gd,{at:[e,t-35*n],colour:pd,size:n}),J(gd,{at:[e,t+34*n],colour:fd,size:n})]})}function tf({players:e}){let t=Array.from({length:e},(t,n)=>{let r=2*Math.PI*n/e;return[60+39*Math.sin(r),60-39*Math.cos(r)]});return J(C,{children:[J(`path`,{d:t.flatMap((e,n)=>t.slice(n+1).map(t=>`M${e}L${t}`)).join(``),stroke:`#b3954e`,"stroke-width":`2`}),J(_d,{at:[60,60],size:.7}),t.map((t,n)=>J(gd,{at:t,colour:`hsl(${350+360*n/e} 62% 36%)`},n))]})}function nf(e,t){if(e===`round_robin`)return J(tf,{players:t});if(e===`partnership`){let e=1.75/(t/2);return hd(t/2,50*e).map(t=>J(ef,{x:t,size:e},t))}return e===`cutthroat`?J(C,{children:[J(ef,{x:50}),J(gd,{at:[95,64],colour:md}),J(`path`,{d:`M93 46Q88 28 70 25m6-5-6 5 5 6`,fill:`none`,stroke:md,"stroke-width":`2.5`})]}):e===`chouette`?J(C,{children:[Array.from({length:t-2},(e,t)=>{let n=(t%2?-1:1)*.58*(1+Math.floor(t/2));return[60+41*Math.sin(n),64-41*Math.cos(n)]}).map((e,t)=>J(gd,{at:e,colour:pd,size:.8},t)),J(ef,{})]}):J(ef,{size:1.08})}function rf({format:e,players:t}){return J(`svg`,{class:`portrait`,viewBox:`0 0 120 120`,"aria-hidden":`true`,children:[J(`circle`,{cx:`60`,cy:`60`,r:`61`,fill:`#f5e7c3`}),nf(e,t)]})}var af=[0,500],of={range:[0,10],needs:e=>e.box_bonus!==0,idle:0},sf=[{title:M(`house-rule-play`),note:M(`house-rule-play-note`),rules:[{name:`knock_limit`,label:M(`house-rule-knock-limit`),range:[0,10]},{name:`oklahoma`,label:M(`house-rule-oklahoma`)},{name:`oklahoma_ace_limit`,label:M(`house-rule-ace-limit`),needs:e=>e.oklahoma,idle:0},{name:`eleven_card_deal`,label:M(`house-rule-eleven-cards`)},{name:`fiftieth_card`,label:M(`house-rule-fiftieth-card`)},{name:`open_pile`,label:M(`house-rule-open-pile`)},{name:`next_dealer`,label:M(`house-rule-dealer`),choices:{alternate:M(`house-rule-dealer-alternate`),winner:M(`house-rule-dealer-winner`),loser:M(`house-rule-dealer-loser`)}}]},{title:M(`house-rule-round`),note:M(`house-rule-round-note`),rules:[{name:`gin_bonus`,label:M(`house-rule-gin-bonus`),range:af},{name:`undercut_bonus`,label:M(`house-rule-undercut-bonus`),range:af},{name:`tie_undercuts`,label:M(`house-rule-equal-undercuts`)},{name:`big_gin`,label:M(`house-rule-big-gin`)},{name:`big_gin_bonus`,label:M(`house-rule-big-gin-bonus`),range:af,needs:e=>e.big_gin},{name:`spade_doubles`,label:M(`house-rule-spade-doubles`),needs:e=>e.oklahoma||!e.eleven_card_deal,idle:!1}]},{title:M(`house-rule-end`),note:M(`house-rule-end-note`),rules:[{name:`target`,label:M(`house-rule-target`),range:[1,1e3]},{name:`game_bonus`,label:M(`house-rule-game-bonus`),range:af},{name:`box_bonus`,label:M(`house-rule-box`),range:af},{name:`gin_boxes`,label:M(`house-rule-gin-boxes`),...of},{name:`undercut_boxes`,label:M(`house-rule-undercut-boxes`),...of},{name:`shutout_doubles`,label:M(`house-rule-shutout`)},{name:`shutout_scope`,label:M(`house-rule-shutout-scope`),choices:{bonus:M(`house-rule-shutout-bonus`),points:M(`house-rule-shutout-points`),points_and_bonus:M(`house-rule-shutout-both`)},needs:e=>e.shutout_doubles,idle:`bonus`},{name:`hollywood`,label:M(`house-rule-hollywood`),needs:e=>!e.single_round,idle:!1},{name:`hollywood_plays_out`,label:M(`house-rule-plays-out`),needs:e=>e.hollywood,idle:!1}]}],cf=sf.flatMap(e=>e.rules),lf=({needs:e},t)=>!e||!!e(t);function uf(e){let t={...e};for(let e of cf)e.idle!==void 0&&!lf(e,t)&&(t[e.name]=e.idle);return t}var df=([e,t],n)=>Number.isInteger(n)&&e<=Number(n)&&Number(n)<=t;function ff(e,t){let n=Object.entries(e??{}).filter(e=>function(e,t,n){let{range:r,choices:i}=cf.find(t=>t.name===e)??{};return i?Object.keys(i).includes(t):typeof n[e]==`number`?df(r??[0,1],t):e in n&&typeof t==`boolean`}(...e,t)),r=Object.entries(uf({...t,...Object.fromEntries(n)}));return Object.fromEntries(r.filter(([e,n])=>n!==t[e]))}var pf=()=>oc(`tables.offer`,{});function mf(e,t,n,r){let i={...e.presets[t]};return n===`partnership`&&(i.target=Math.max(Number(i.target),e.partnershipTargets[r]??0)),i}function hf(e,t,n=`duel`,r=2){let i=t.preset in e.presets?t.preset:`standard`,a=mf(e,i,n,r),o=ff(t.changes,a);return{choice:{preset:i,changes:o},usual:a,rules:{preset:i,...o}}}var gf={preset:`standard`,changes:{}},_f=()=>K(`new-game`,gf);function ep(){let e=pf().data?.ladder??[];return{ladder:e,opponent:t=>e.find(e=>e.bot===t)}}var tp=2e4;function np(e){let t=e=>String(e).padStart(2,`0`);return`${e.getFullYear()}-${t(e.getMonth()+1)}-${t(e.getDate())}`}var rp=()=>np(new Date),ip=e=>new Date(`${e}T12:00`),ap=(e,t)=>ro(ip(e),{weekday:t,month:`long`,day:`numeric`});function op(e,t=new Date){let n=new Date(e*1e3),r=ro(n,{timeStyle:`short`}),i=new Date(t.getFullYear(),t.getMonth(),t.getDate()-1);return({[np(t)]:U(`common-today-at`,{time:r}),[np(i)]:U(`common-yesterday-at`,{time:r})}[np(n)]??ro(n,{dateStyle:`medium`,timeStyle:`short`})).replaceAll(` `,`\xA0`)}function sp(){let[e,t]=I(rp),n=()=>t(rp());return uc(document,`visibilitychange`,n),L(()=>{let e=setInterval(n,tp);return()=>clearInterval(e)},[]),e}function cp({text:e}){return e?J(`p`,{class:`error`,role:`alert`,children:e}):null}var lp=3;function up(e){let[t=``,...n]=e.split(/\s+/),r=e=>e.map(e=>`${[...e][0]}.`).join(``),i=[...e],a=i.map((e,t)=>i.slice(0,t).join(``).trim()).slice(lp),o=i.map((e,t)=>i.slice(-1-t).join(``));return[e,`${t} ${r(n)}`,t,r([t,...n.slice(-1)]),r([t]),...a.map(e=>`${e}.`),...o.map(e=>`${a[0]??``}…${e}`)]}function dp(e,t,n=[]){if(e.length<=t)return e;let r=n.flatMap(up).map(e=>e.toLowerCase());return up(e).find(e=>e.length<=t&&!r.includes(e.toLowerCase()))??e}function fp(e){let t=e.map(e=>e.toLowerCase().match(/[\p{L}\p{N}]/gu)??[...e]),n=[];return t.forEach(([r=``,...i],a)=>{let o=t.filter((e,t)=>t!==a&&e[0]===r),s=e[a]?.match(/\s([\p{L}\p{N}])\S*$/u)?.slice(1)??[],c=i.filter((e,t)=>o.some(n=>n[t+1]!==e)),l=r&&o.length?[...s,...c,...i,...`123456789`]:[``];n.push(l.map(e=>r.toUpperCase()+e).find(e=>!n.some(t=>t.toLowerCase()===e.toLowerCase()))??``)}),n}var pp=e=>e.trim().replace(/\s+/g,` `).toLocaleLowerCase(),mp=6,hp={simple:`casual`,veteran:`club`};function gp({bot:e,name:t=``,monogram:n=fp([t])[0]}){if(e)return J(`img`,{class:`portrait`,src:`/static/faces/${hp[e]??e}.svg`,alt:``});let r=[...t].reduce((e,t)=>e+(t.codePointAt(0)??0),0)%mp;return J(`span`,{class:t?`portrait person`:`portrait vacant`,style:{"--hue":15+360/mp*r},"data-initial":n,"aria-hidden":`true`})}var _p={home:`M4 11l8-7 8 7M6 10v10h12V10M10 20v-5h4v5`,close:`M6 6l12 12M18 6L6 18`,back:`M15 5l-7 7 7 7`,next:`M9 5l7 7-7 7`,arrow:`M4 12h15M13 6l6 6-6 6`,pile:`M9 7h10v14H9zM5 17V3h10`,skip:`M6 5l7 7-7 7M18 5v14`,restart:`M5 5v5h5M5.5 10A7.5 7.5 0 1 1 5 14`,undo:`M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3`,menu:`M4 7h16M4 12h16M4 17h16`,sort:`M8 4v16M4 16l4 4 4-4M16 20V4M12 8l4-4 4 4`,check:`M5 13l5 5L20 7`,grid:`M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z`,list:`M9 6h11M9 12h11M9 18h11M4 6h.1M4 12h.1M4 18h.1`,eye:`M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12zM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6z`,chat:`M4 5h16v11h-9l-5 4v-4H4z`,hint:`M9 18h6M10 21h4M12 3a6 6 0 0 0-4 10.5c.7.7 1 1.5 1 2.5h6c0-1 .3-1.8 1-2.5A6 6 0 0 0 12 3z`,pencil:`M4 20l1-4L16 5l3 3L8 19zM14 7l3 3`,star:`M12 3l2.7 5.8 6.3.8-4.6 4.3 1.2 6.3L12 17l-5.6 3.2 1.2-6.3L3 9.6l6.3-.8z`};function Y({name:e}){return J(`svg`,{class:`icon`,viewBox:`0 0 24 24`,"aria-hidden":`true`,children:J(`path`,{d:_p[e]})})}function em({icon:e,label:t,...n}){return J(`button`,{type:`button`,class:`icon-button`,"aria-label":t,title:t,...n,children:J(Y,{name:e})})}function X({picture:e,title:t,note:n,foot:r,mark:i,call:a,done:o=!1,href:s,onClick:c}){return J(s?`a`:`button`,{class:a?`abreast mat leading`:`abreast mat`,href:s,onClick:c,children:[J(`span`,{class:`mat-picture`,"aria-hidden":`true`,children:e}),J(`span`,{class:`mat-words`,children:[o&&J(`span`,{class:`disc mat-done`,children:[J(Y,{name:`check`}),J(`span`,{class:`unseen`,children:[U(`common-ticked`),` `]})]}),J(`b`,{children:t}),` `,n&&J(`span`,{children:n}),` `,(i||r)&&J(`small`,{class:`abreast`,children:[i&&J(`strong`,{class:`mat-mark`,children:i}),` `,r]}),` `,a&&J(`span`,{class:`button primary`,children:a})]})]})}function tm({title:e,beside:t,children:n}){let r=rn();return J(`section`,{class:`stack tight shelf`,"aria-labelledby":r,children:[J(`div`,{class:`row apart shelf-title`,children:[J(`h2`,{id:r,children:e}),t]}),n]})}function nm({done:e,of:t}){return J(`span`,{class:`mat-meter`,style:{"--share":e/t}})}var rm=()=>`PublicKeyCredential`in window&&!/^[\d.]+$|:/.test(location.hostname);function Z({label:e,look:t,href:n,...r}){let i=n?`a`:`button`,a=n?{href:n}:{type:`button`};return J(i,{class:t?`button ${t}`:`button`,...a,...r,children:e})}var im=`ginrummy`,am={"/lessons":M(`frame-learn`),"/play":M(`frame-play`),"/puzzles":M(`frame-puzzles`),"/history":M(`frame-progress`)};function om(){if(el(`shared-browser`).is){let{name:e}=tl(`me`,{name:``});return J(`p`,{class:`column played-before`,children:[e?U(`frame-playing-as`,{name:e}):U(`frame-two-players`),` `,J(`a`,{href:`/device`,children:U(`frame-switch`)})]})}return!N.isShared||!rm()||ll().length||el(`signed-in`).is?null:J(`p`,{class:`column played-before`,children:[U(`frame-played-before`),` `,J(`a`,{href:`/device`,children:U(`frame-sign-in`)})]})}function sm({title:e,lead:t,hero:n,beside:r,felt:i=!1,children:a}){ad(e);let o=q().path.replace(/^\/(friends|anyone)/,`/play`);return J(`div`,{class:i?`page on-felt on-dark`:`page`,children:[J(`header`,{class:`abreast apart site-bar on-dark`,children:[J(`a`,{class:`brand`,href:`/`,"aria-label":U(`frame-home`),children:J(`span`,{translate:!1,children:im})}),J(`nav`,{"aria-label":U(`frame-site`),children:Object.entries(am).map(([e,t])=>J(`a`,{href:e,"aria-current":o===e&&`page`,children:U(t)},e))})]}),J(`main`,{children:[o===`/`&&J(om,{}),J(`div`,{class:`banner on-dark`,children:J(`div`,{class:`row column`,children:[n??J(`div`,{children:[J(`h1`,{children:e}),t&&J(`p`,{class:`lead`,children:t})]}),r]})}),J(`div`,{class:`column stack page-body`,children:a})]}),J(`footer`,{class:`site-footer`,children:[J(`nav`,{"aria-label":U(`frame-more`),children:[J(`a`,{href:`/rules`,children:U(`frame-rules`)}),J(`a`,{href:`/score`,children:U(`frame-score-pad`)}),J(`a`,{href:`/analyse`,children:U(`frame-analyser`)}),J(`a`,{href:`/device`,children:U(N.isShared?`frame-own-page`:`frame-backup`)}),J(`a`,{href:`/static/credits.txt`,children:U(`frame-credits`)})]}),U(`frame-free`)]})]})}function cm({title:e,children:t}){return J(`section`,{class:`panel stack`,children:[J(`h2`,{children:e}),t]})}function lm({title:e,message:t,canRetry:n}){return J(sm,{title:e,children:J(`div`,{class:`panel stack`,children:[J(`p`,{children:t}),J(`p`,{class:`row fill`,children:[n&&J(Z,{label:U(`common-try-again`),onClick:()=>location.reload()}),J(Z,{label:U(`frame-go-home`),look:`primary`,href:`/`})]})]})})}var um=()=>J(lm,{title:U(`frame-cannot-open`),message:U(`fault-unreachable`),canRetry:!0});function dm(e,t){let n;return function(r){let[i,a]=I();R(()=>{n||Promise.all([e(),hs()]).then(([e])=>{n=e,a(!1)},()=>a(!0))},[]);let o=n??(i&&t);return o?J(o,{...r}):null}}var fm=()=>K(`today`,{cardsSentAt:0}),pm=dm(async()=>(await ls(async()=>{let{Unseen:e}=await import(`./part-YEuexLGd.js`);return{Unseen:e}},__vite__mapDeps([0]))).Unseen),mm=()=>fm()[0].cardsSentAt?J(pm,{}):null,hm=1e3,gm=3e4,_m=2e4,eh=new EventTarget,th=0,nh=0,rh=0,ih,ah;function oh(){th++,eh.dispatchEvent(new Event(`news`))}function sh(){clearTimeout(ah),ih?.(),ih=N.listen?.(()=>{nh=0,oh()},()=>{let e=Math.min(hm*2**nh++,gm)*(1-Math.random()/2);ah=setTimeout(sh,e)})}function ch(){ih||sh()}function lh(){ih?sh():oh()}var uh=e=>eh.addEventListener(`news`,e);function dh(){return dc(eh,`news`),th}var fh=({state:e})=>e===`challenge`||e===`rematch`,ph=e=>e.state===`your_turn`||fh(e);function mh({games:e,endings:t},n,r){let i=({id:e})=>n!==`/t/${e}`;return e.filter(e=>ph(e)&&(i(e)||r&&e.slow)).length+t.filter(e=>i(e)||r).length}var hh=1e4,gh=new EventTarget,_h,eg={last:0,answered:0,firstOnThisPage:0},tg=0,ng=!1,rg;function ig(){if(!_h)return;let e=mh(_h,q().path,document.hidden);id({count:e}),`setAppBadge`in navigator&&navigator.setAppBadge(e).catch(()=>{})}async function ag(){let e=++eg.last;clearTimeout(rg);let t=await W(`inbox.list`,{visible:!document.hidden}).catch(()=>void 0);e<eg.answered||(ng=!t,t?(_h&&_h.player!==t.player&&lh(),t.expectsNews&&ch(),[_h,tg,eg.answered]=[t,Date.now(),e],ig()):e===eg.last&&(rg=setTimeout(ag,hh)),gh.dispatchEvent(new Event(`change`)))}function og(){return dc(gh,`change`),{list:eg.answered>=eg.firstOnThisPage?_h:void 0,readAt:tg,hasFailed:ng}}var sg=6e3;function cg(e,t){let[n,r]=I();return L(()=>{r(void 0);let n=setTimeout(()=>r({key:e}),t);return()=>clearTimeout(n)},[e,t]),n!==void 0&&n.key===e}function lg(){let[e,t]=I({words:null});return[cg(e,sg)?null:e.words,e=>t({words:e})]}var ug=`Guest`,dg=e=>e===ug?U(`common-guest`):e,fg={standard:{name:M(`variant-rules-standard`),label:M(`variant-standard`),note:M(`variant-standard-note`)},modern:{name:M(`variant-rules-modern`),label:M(`variant-modern`),note:M(`variant-modern-note`)},classic:{name:M(`variant-rules-classic`),label:M(`variant-classic`),note:M(`variant-classic-note`)},oklahoma:{name:M(`variant-rules-oklahoma`),label:M(`variant-oklahoma`),note:M(`variant-oklahoma-note`)},straight:{name:M(`variant-rules-straight`),label:M(`variant-straight`),note:M(`variant-straight-note`)},hollywood:{name:M(`variant-rules-hollywood`),label:M(`variant-hollywood`),note:M(`variant-hollywood-note`)}},pg={duel:{label:M(`variant-duel`),note:M(`variant-duel-note`)},cutthroat:{label:M(`variant-cutthroat`),note:M(`variant-cutthroat-note`)},chouette:{label:M(`variant-chouette`),note:M(`variant-chouette-note`)},partnership:{label:M(`variant-partnership`),note:M(`variant-partnership-note`)},round_robin:{label:M(`variant-round-robin`),note:M(`variant-round-robin-note`)}},mg=3;function hg(e){let[t,n]=I(!1),r=J(Z,{label:t?U(`common-show-fewer`):U(`common-show-all`,{count:e.length}),look:`outline`,onClick:()=>n(!t)});return{shown:t?e:e.slice(0,mg),more:e.length>mg&&r}}function gg({scores:e,round:t,format:n}){if(!e)return U(`home-waiting`);let[r,i]=e;return U(n===`round_robin`?`home-game-standing`:`home-round-standing`,{standing:r===i?r?`tied`:`start`:r>i?`ahead`:`behind`,number:t,mine:r,theirs:i})}function _g({format:e,rules:t}){let n=e!==`duel`&&pg[e];return n?[U(n.label),U(t)]:[U(t)]}function e_(e){let t=e.others.map(dg),n=[..._g(e),op(e.updatedAt)];return e.hasOtherCopy&&n.push(U(`home-other-copy`)),{title:e.scores?U(`home-game-with`,{names:t}):U(`home-table`,{code:uu(e.id)}),note:n.join(` · `),foot:gg(e)}}function t_({table:{format:e,others:t,bots:n,scores:r}}){return e===`duel`?J(gp,{bot:n[0],name:dg(t[0]??``)}):J(rf,{format:e,players:r?t.length+1:4})}function n_(e,{tables:t,describe:n}){let r=e=>Object.values(n(e)).join(),i=t.map(r);return e.map(e=>{let[t,a]=[n(e),r(e)];return i.indexOf(a)<i.lastIndexOf(a)&&(t.note+=` · ${uu(e.id)}`),J(X,{picture:J(t_,{table:e}),href:`/t/${e.id}`,...t},e.id)})}function r_(e){let{shown:t,more:n}=hg(e.tables);return t.length?J(tm,{title:U(`home-continue`),beside:n,children:J(`div`,{class:`mats waiting-games`,children:n_(t,e)})}):null}var i_=({games:e})=>J(r_,{tables:e,describe:e_}),a_=dm(async()=>(await ls(async()=>{let{Inbox:e}=await import(`./part-aKvCy_hc.js`);return{Inbox:e}},__vite__mapDeps([1]))).Inbox,i_);function o_({butForDay:e}){let{list:t,readAt:n,hasFailed:r}=og(),{data:i,error:a}=oc(`tables.unfinished`,N.isShared?null:{}),o=t=>t.day!==e;if(cg(`asking`,400)&&!(t||i||r||a)&&ll().length)return J(`p`,{class:`mat-plain`,role:`status`,children:U(`home-looking`)});if(!t)return J(i_,{games:i?.filter(o)??[]});let{endings:s,player:c}=t,l=t.games.filter(o);return J(C,{children:[s.length>0||l.some(e=>e.state!==`computer`)?J(a_,{games:l,endings:s,readAt:n}):J(i_,{games:l}),c&&J(mm,{},c)]})}function s_({day:e}){let t=ip(e);return J(`span`,{class:`day-card`,"aria-hidden":`true`,children:J(`span`,{children:[J(`small`,{children:ro(t,{month:`short`})}),H(t.getDate())]})})}function c_(){let[e,t]=K(`puzzles`,{});return[e,e=>t({[e]:!0})]}var l_=`A23456789TJQK`,u_=[`S`,`H`,`C`,`D`],d_={C:`♣`,D:`♦`,H:`♥`,S:`♠`},f_=e=>e.charAt(1),p_=e=>l_.indexOf(e.charAt(0)),m_=e=>Math.min(p_(e)+1,10),h_=e=>e.charAt(0).replace(`T`,`10`),g_=e=>h_(e)+d_[f_(e)],__=e=>U(`common-spoken-card`,{card:e});function e1(e){return new Set(e.map(p_)).size===1?`set`:`run`}var t1={H:`M50 96C40 76 4 58 4 30 4 15 15 5 28 5c10 0 19 7 22 18C53 12 62 5 72 5c13 0 24 10 24 25 0 28-36 46-46 66Z`,D:`M50 1Q67 28 90 50 67 72 50 99 33 72 10 50 33 28 50 1Z`,S:`M50 2C60 22 95 38 95 61c0 12-9 20-20 20-9 0-17-5-21-13 1 13 5 22 13 29H33c8-7 12-16 13-29-4 8-12 13-21 13C14 81 5 73 5 61 5 38 40 22 50 2Z`,C:`M50 3a21 21 0 0 1 14 37A21.5 21.5 0 1 1 54 66c1 14 5 24 13 31H33c8-7 12-17 13-31a21.5 21.5 0 1 1-10-26A21 21 0 0 1 50 3Z`},n1=[[[],[-33,33]],[[],[-33,0,33]],[[-33,33],[]],[[-33,33],[0]],[[-33,0,33],[]],[[-33,0,33],[-16.5]],[[-33,0,33],[-16.5,16.5]],[[-36,-12,12,36],[0]],[[-36,-12,12,36],[-24,24]]],r1=[`JS`,`QH`,`KC`,`KD`,`KH`,`KS`];function i1({suit:e,x:t=0,y:n=0,size:r}){let i=(n>0?-r:r)/100;return J(`path`,{d:t1[e],transform:`translate(${t} ${n}) scale(${i}) translate(-50 -50)`})}function a1({card:e}){let t=f_(e);if(p_(e)===0)return J(i1,{suit:t,size:52});let n=n1[p_(e)-1];if(n){let r=p_(e)<6?24:21,i=(e,n)=>n.map(n=>J(i1,{suit:t,x:e,y:n,size:r},`${e} ${n}`));return J(C,{children:[...i(-18,n[0]),...i(0,n[1]),...i(18,n[0])]})}let r=r1.includes(e)?-21:21,i={x:-30,y:-47.5,width:60,height:95};return J(C,{children:[J(`image`,{href:`/static/courts/${e}.webp`,...i}),J(`rect`,{class:`frame`,rx:`1.5`,...i}),J(i1,{suit:t,x:r,y:-38,size:14}),J(i1,{suit:t,x:-r,y:38,size:14})]})}function o1({card:e,deck:t}){let[n]=ld(),r=(t??n.deck)===`classic`,i=f_(e),a=h_(e);return J(`svg`,{class:`face suit-${i} ${r?`classic`:`large-print`}`,viewBox:`0 0 100 140`,preserveAspectRatio:`xMinYMin slice`,"aria-hidden":`true`,children:[J(`g`,{class:`index`,children:[a===`10`?J(`text`,{x:`-2`,textLength:r?33:54,lengthAdjust:`spacingAndGlyphs`,children:`10`}):J(`text`,{x:r?14:25,"text-anchor":`middle`,children:a}),r&&J(i1,{suit:i,x:43,y:-12,size:18})]}),J(`g`,{class:`art`,children:r?J(a1,{card:e}):J(i1,{suit:i,size:62})}),r&&J(`g`,{class:`far-index`,transform:`rotate(180 45.2 60.5)`,children:[J(`text`,{"text-anchor":`middle`,textLength:a===`10`?14:void 0,lengthAdjust:`spacingAndGlyphs`,children:a}),J(`path`,{d:t1[i],transform:`translate(-6.5 3) scale(.11)`})]})]})}function s1({cards:e,deck:t=`large`}){let n=(e.length-1)/2;return J(`span`,{class:`fan small-hand`,style:{"--cards":e.length},"aria-hidden":`true`,children:e.map((e,r)=>J(`span`,{class:`card`,"data-shows":e,style:{"--turn":n&&r/n-1},children:J(o1,{card:e,deck:t})},e))})}var c1=e=>!!e?.streak&&U(`home-streak`,{days:e.streak});function l1({day:e,daily:t}){let n=ep().opponent(t?.opponent)?.name,r=n?U(`home-deal-note`,{name:n}):U(`home-deal-unknown`);return J(X,{picture:J(s_,{day:e}),title:U(`home-deal`),note:t?.inPlay?U(`home-deal-in-play`):r,foot:c1(t),href:`/daily`})}function u1({today:{ownPuzzles:e,puzzle:t,puzzleHand:n}}){let[r]=c_();return e?J(X,{picture:J(`span`,{class:`disc mat-count`,children:H(e)}),title:U(`home-own-puzzles`),note:U(`home-own-puzzles-note`,{count:e}),href:`/puzzles/mine`}):J(X,{picture:J(s1,{cards:n.slice(-4)}),title:U(`home-puzzle`),note:U(r[t]?`home-puzzle-solved`:`home-puzzle-note`),done:r[t],href:`/puzzles/${t}`})}function d1({day:e,today:t}){let n=t?.daily.score;return J(`div`,{class:`today`,children:[n?J(u1,{today:t}):J(l1,{day:e,daily:t?.daily}),n&&J(`a`,{class:`deal-played`,href:`/daily`,children:n.resigned?U(`home-deal-resigned`):U(`home-deal-scored`,{points:n.points})})]})}var f1=[`7S`,`7D`,`7C`,`JH`,`QH`,`KH`];function p1({day:e}){let{progress:t}=_l(dl),[{knowsRules:n},r]=K(`today`,{knowsRules:!1}),i=z(null),{list:a}=og(),o=a?.games.some(({state:e,round:t})=>e!==`computer`&&t>1)||a?.endings.some(({cause:e})=>e===`played_out`);L(()=>void(o&&!n&&r({knowsRules:!0})),[o]);let s=!t.finished&&!n;return J(`div`,{class:s?`stack hero`:`stack hero brief`,children:[J(`div`,{class:`stack`,children:[J(`h1`,{ref:i,tabIndex:-1,children:U(s?`home-welcome`:`common-game-name`)}),J(`p`,{class:`lead`,children:s?U(`home-welcome-lead`):ap(e,`long`)}),s&&J(`div`,{class:`row`,children:[J(Z,{label:U(t.step>0?`home-keep-learning`:`home-learn`),look:`large primary`,href:`/learn`}),J(Z,{label:U(`home-know-rules`),look:`large outline`,onClick:function(){r({knowsRules:!0}),i.current?.focus()}})]})]}),J(`div`,{class:`showpiece`,children:J(s1,{cards:f1,deck:`classic`})})]})}function m1(){let[e,t]=I({}),n=z(!1);return{...e,attempt:async function(e){if(!n.current){n.current=!0,t({isBusy:!0});try{await e(),t({})}catch(e){t({error:lc(e)})}n.current=!1}}}}function h1(e){let{attempt:t,isBusy:n,error:r}=m1();return{open:n=>t(()=>gu(W(e,n))),busy:!!n,error:r}}function g1({title:e,note:t,mark:n,done:r=!1,href:i,onClick:a}){return J(i?`a`:`button`,{class:`abreast link-row`,href:i,onClick:a,children:[(n!==void 0||r)&&J(`span`,{class:r?`disc mark done`:`disc mark`,children:[r?J(Y,{name:`check`}):n,r&&J(`span`,{class:`unseen`,children:[U(`common-ticked`),` `]})]}),J(`span`,{class:`words`,children:[e,J(`small`,{children:t})]}),J(Y,{name:`next`})]})}function _1(e){let t=t=>({id:`glossary-${e}${t}`,facts:{}});return{term:e,name:U(t(``)),meaning:t(`-means`)}}var e0=()=>ps(`glossary-`).filter(e=>!e.endsWith(`-means`)).map(e=>_1(e.replace(`glossary-`,``))).sort((e,t)=>e.name.localeCompare(t.name,da)),t0=new EventTarget;function n0(e){t0.dispatchEvent(new CustomEvent(`explain`,{detail:e}))}var r0=/^[2-9AJQKT][CDHS]$/,i0=/^[.,:;!?)”]*/;function a0({card:e}){return J(`span`,{class:`card-name suit-${f_(e)}`,role:`img`,"aria-label":__(e),children:[h_(e),J(`svg`,{viewBox:`0 0 100 100`,"aria-hidden":`true`,children:J(`path`,{d:t1[f_(e)]})})]})}function o0({term:e,children:t}){return J(`button`,{type:`button`,class:`term`,onClick:()=>n0(e),children:t})}function s0([...e],t,n){return e.map((r,i)=>{if(typeof r==`string`)return r||null;let{tag:a}=r;if(r0.test(a))return J(a0,{card:a},i);let o=s0(r.inside,t,n);if(a===`b`)return J(`strong`,{children:o},i);if(a===`a`)return J(`a`,{href:t.href,children:o},i);if(t.plain||n.has(a))return o;n.add(a);let s=String(e[i+1]);return e[i+1]=s.replace(i0,``),J(`span`,{class:`unbroken`,children:[J(o0,{term:a,children:o}),s.match(i0)?.[0]]},i)})}function Q(e){let{as:t}=e,n=s0(go(nc(`id`in e?M(e.id,e.facts):e.said)),e,new Set);return t?J(t,{class:e.class,children:n}):n}var c0=(e,t)=>t%2?e.slice(0,4):e.slice(-4),l0=({id:e})=>e===`basics`?`/learn`:`/lessons/${e}`,u0=({id:e})=>hl(e).finished,d0=e=>hl(e.id).step>0&&!u0(e);function f0(e){let{step:t}=hl(e.id);return d0(e)?t>=e.steps?U(`learn-some-skipped`):U(`learn-step`,{step:t+1,steps:e.steps}):U(`learn-minutes`,{minutes:e.minutes})}function p0({lesson:e,number:t}){return J(g1,{title:U(e.title),note:`${U(e.summary)} · ${f0(e)}`,mark:H(t),done:u0(e),href:l0(e)})}function m0(){let{data:e=[],error:t}=fl(),[{deck:n}]=ld(),[r,...i]=e,a=i.some(u0)?i:e,o=a.find(d0)??a.find(e=>!u0(e)),s=e=>e?U(`learn-lesson-number`,{number:e}):U(`learn-tutorial`),c=t=>({title:U(t.title),note:U(t.summary),foot:`${s(e.indexOf(t))} · ${f0(t)}`,href:l0(t)}),l=t=>J(X,{picture:J(s1,{cards:c0(t.cards,e.indexOf(t))}),done:u0(t),...c(t)},t.id);return J(sm,{title:U(`learn-title`),lead:U(`learn-lead`),felt:!0,children:[J(cp,{text:t}),o&&J(X,{picture:J(s1,{cards:o.cards,deck:n}),call:U(d0(o)?`learn-keep-learning`:o===r?`learn-start-here`:`learn-start-lesson`),...c(o)}),r&&J(C,{children:[J(tm,{title:U(`learn-strategy`),beside:U(`learn-finished-count`,{finished:i.filter(u0).length,lessons:i.length}),children:J(`div`,{class:`mats roomy`,children:i.map(l)})}),J(tm,{title:U(`learn-the-rules`),children:J(`div`,{class:`mats roomy`,children:[o!==r&&l(r),J(X,{picture:J(s1,{cards:[`9S`,`9H`,`9C`,`9D`]}),title:U(`learn-one-page`),note:U(`learn-one-page-note`),href:`/rules`})]})})]})]})}function h0(){let{open:e,busy:t,error:n}=h1(`tables.open`);return J(C,{children:[J(`div`,{class:`recap-action`,children:[J(cp,{text:n}),J(Z,{label:U(`learn-first-game`),look:`primary large`,disabled:t,onClick:()=>e({opponents:[`beginner`],rules:{target:40}})})]}),J(`p`,{class:`quiet recap-note`,children:U(`learn-first-game-note`,{target:40})})]})}function g0({table:e}){return J(C,{children:[J(`div`,{class:`recap-action`,children:J(Z,{label:U(`learn-back-to-table`),look:`primary large`,href:e})}),J(`p`,{class:`quiet recap-note`,children:U(`learn-back-to-table-note`)})]})}function _0({lesson:e}){let t=fl().data??[],n=t.findIndex(t=>t.id===e)+1,r=t[n];return J(C,{children:[J(`h2`,{children:U(`learn-keep-learning`)}),r&&J(p0,{lesson:r,number:n}),J(g1,{title:U(`learn-all-lessons`),href:`/lessons`}),e===`basics`?J(g1,{title:U(`learn-read-rules`),href:`/rules`}):J(g1,{title:U(`learn-try-it`),href:`/play`})]})}function ev({lesson:e,outline:t,skipped:n,table:r,onStep:i,onStartAgain:a}){let o=e===dl,[s=-1]=n,c=t.steps[s],l=o?[]:[M(`learn-lesson-finished`)],u=c?[M(`learn-skipped`,{steps:n.length})]:l;return J(sm,{title:U(o&&!c?`learn-can-play`:t.title),lead:U([...u,M(o?`learn-whole-game`:`learn-to-remember`)]),children:[c&&J(Z,{label:U(`learn-play-step`,{step:s+1,title:c}),look:r?``:`large`,onClick:()=>i(s)}),J(`ol`,{class:`panel recap`,children:t.recap.map((e,t)=>J(`li`,{children:[J(`span`,{class:`disc step-number`,"aria-hidden":`true`,children:H(t+1)}),J(Q,{as:`span`,said:e})]},e.id))}),r?J(g0,{table:r}):o&&J(h0,{}),J(`section`,{class:`panel`,children:[!r&&J(_0,{lesson:e}),J(g1,{title:U(`learn-start-again`),onClick:a})]})]})}var tv=1.4,nv=44,rv=508;function iv({width:e,height:t},n){let r=Math.min(Math.max(t*.09,e*.03,23),44),i=Math.min((t-r-4)/tv,e/8*n),a=Math.min((t/2-r)/tv,e/4.4*n),o=e>=rv&&i>=a?1:2;return{rows:o,cardWidth:Math.max(Math.floor(o===1?i:a),nv),trim:r,most:Math.min(Math.max(Math.floor(e/nv),7),8)}}function av(e,t,n){return e.flatMap((e,r)=>{let i=e.reduce((e,t)=>e+t.cards.length,0),[a,o]=[i-e.length,e.length-1],s=Math.max(t-i*nv,0),c=Math.min(n*.15,s/Math.max(o,1)),l=t-c*o,u=Math.max(n*.74,nv),d=Math.min(Math.max(n*.66,nv),l/i),f=(l-e.length*n)/Math.max(a,1),p=Math.min(Math.max(f,d),u),m=Math.min((l-a*p)/e.length,n),h=(l-a*p-e.length*m)/2;return e.map(e=>{let t={...e,row:r,left:h,step:p,width:m};return h+=sv(t)+c,t})})}function ov(e,t,n,r){let i=i=>{let[a,o]=[1,0];for(let s of e){let e=i*(1+(s-1)*t)+r.width;if(e>n.width)return!1;(o+=e)>n.width&&([a,o]=[a+1,e])}return a*(i*tv+r.height)<=n.height},a=150;for(;a>24&&!i(a);)a--;return a}var sv=({cards:e,step:t,width:n})=>(e.length-1)*t+n;function cv(e,t,n){let r=t.find(({row:t,cards:r})=>t===e.row+1&&n&&r.includes(n));if(!r||!n)return`center`;let i=r.cards.indexOf(n),a=i<r.cards.length-1?r.step:r.width,o=r.left+i*r.step+a/2-(e.left+sv(e)/2);return Math.abs(o)>Math.max(e.width*.7,52)?`center`:o>0?`start`:`end`}function lv(){let e=z(null),[t,n]=I({width:340,height:200});return R(()=>{let t=e.current;if(!t)return;let r=()=>n({width:t.clientWidth,height:t.clientHeight});r();let i=new ResizeObserver(r);return i.observe(t),()=>i.disconnect()},[]),[e,t]}var uv=.6,dv=22;function fv({sizes:e,trim:t,class:n=``,title:r,children:i}){let[a,o]=lv(),s={"--card-width":`${ov(e,uv,{...o,height:o.height-(r?dv:0)},t)}px`,"--card-step":uv};return J(`div`,{ref:a,class:`fitted-fans ${n}`,style:s,children:J(`div`,{children:[r&&J(`p`,{class:`fans-title`,children:J(`bdi`,{class:`name-plate`,children:r})}),i]})})}var pv=20,mv=`[data-repeats],label,input,textarea,select`,hv=new Set;function gv(e){let t=()=>document.documentElement.toggleAttribute(`data-settling`,hv.size>0);hv.add(e),t(),setTimeout(()=>{hv.delete(e),t()},450)}function _v(e){let{left:t,right:n,top:r,bottom:i}=e.getBoundingClientRect();return(e,a)=>e>=t&&e<=n&&a>=r&&a<=i}function ey(e){gv({covers:e.tagName===`DIALOG`?()=>!0:_v(e)})}addEventListener(`click`,function(e){let{clientX:t,clientY:n,target:r}=e;if(e.detail===0||!(r instanceof Element))return;if([...hv].some(({covers:e,except:i})=>e(t,n)&&!i?.contains(r))){e.preventDefault(),e.stopPropagation();return}let i=r.closest(`button, a`),a=i&&_v(i);gv({covers:(e,r)=>Math.hypot(e-t,r-n)<pv||!!a?.(e,r),except:r.closest(`label`)??r.closest(mv)})},{capture:!0});function ty({label:e,onClick:t}){let n=z(null);return R(()=>{n.current?.parentElement&&ey(n.current.parentElement),document.querySelector(`dialog[open]`)||n.current?.focus({preventScroll:!0})},[]),J(`button`,{type:`button`,class:`button primary large`,ref:n,onClick:t,children:[J(`span`,{children:e}),J(Y,{name:`next`})]})}var ny=8;function ry(){let e=z(null);return L(()=>{let t=e.current;if(!t)return;let n=()=>{let e=t.scrollHeight-t.scrollTop-t.clientHeight;t.toggleAttribute(`data-more`,e>ny)},r=new ResizeObserver(n),i=()=>{r.disconnect();for(let e of[t,...t.children])r.observe(e)},a=new MutationObserver(i);return a.observe(t,{childList:!0}),t.addEventListener(`scroll`,n),i(),()=>{r.disconnect(),a.disconnect()}},[]),e}function iy({saying:e,children:t}){let n=ry();return L(()=>void n.current?.scrollTo(0,0),[e]),J(`div`,{ref:n,class:`side paper`,children:t})}function ay({title:e,bar:t,panel:n,saying:r,children:i}){let[{cardSize:a}]=ld();return ad(e),L(()=>void scrollTo(0,0),[r]),J(`div`,{class:`screen on-dark ${n?`teaching`:``}`,style:{"--card-scale":sd[a]},children:[J(`header`,{class:`abreast screen-bar`,children:[J(`a`,{class:`icon-button`,href:`/`,"aria-label":U(`common-home`),title:U(`common-home`),children:J(Y,{name:`home`})}),J(`h1`,{class:`unseen`,children:e}),t]}),J(`main`,{children:[n&&J(iy,{saying:r,children:n}),i]})]})}var oy=/[^\p{Script=Latin}\p{Script=Common}]/u;function sy({key:e,code:t}){return(oy.test(e)?t.replace(/^Key/,``):e).toLowerCase()}function cy({controls:e,lit:t}){return uc(window,`keydown`,t=>{t.ctrlKey||t.metaKey||t.altKey||t.repeat||document.querySelector(`dialog[open]`)||e.find(e=>e.shortcut===sy(t))?.press()}),J(C,{children:e.map((e,n)=>!e.hidden&&J(`button`,{type:`button`,class:[`button action-${e.id}`,e.primary?`primary`:``,t.includes(e.id)?`lit`:``].join(` `),"aria-disabled":!e.available,"aria-keyshortcuts":e.shortcut,onClick:e.press,children:J(Q,{said:e.label,plain:!0})},n===0?`first`:e.id))})}function ly({scene:e,selected:t,lit:n}){let r=t&&t!==e.barred?e.leaves[t]:void 0,i=t!==null&&r!==void 0,{deadwood:a}=e.hand;return J(`button`,{type:`button`,class:`count ${n?`lit`:``}`,"aria-live":`polite`,onClick:()=>n0(`deadwood`),children:[i&&J(`span`,{class:`unseen`,children:U(`table-deadwood-after`,{deadwood:a,after:r,card:t})}),J(`small`,{"aria-hidden":i,children:U(`table-deadwood`)}),` `,J(`span`,{class:`abreast`,"aria-hidden":i,children:[J(`b`,{children:H(a)}),i&&J(C,{children:[J(Y,{name:`arrow`}),J(`b`,{class:r<=e.knockLimit?`within`:``,children:H(r)})]})]})]})}var uy=e=>[...e.melds.flat(),...e.loose],dy=e=>e.legal.length>0,fy=(e,t)=>e.legal.includes(t.replace(/ \[.*/,``)),py=e=>e.drawsLeft<=4,my=e=>e.drawsLeft===0&&!!e.barred;function hy(e,t){if(e.legal.includes(`biggin`))return`biggin`;let n=e.knocks.map(({card:e})=>e).filter(t=>e.leaves[t]===0),r=n.find(e=>e===t)??n[0];return r?`knock ${r}`:null}function gy(e,t,n){return{who:e===0&&!n?`you`:t?.[e]?`name`:`opponent`,name:t?.[e]??``}}var _y=(e,t)=>t[e]||U(`table-opponent`);function e2(e){let t=[];for(let n of e){let e=t.at(-1);e?.length===1&&e[0].side===n.side&&e[0].verb!==`pass`?e.push(n):t.push([n])}return t}function t2({verb:e,card:t},{who:n,name:r}){return e===`knock`?M(`table-knocked`,{who:n,name:r}):e===`biggin`?M(`table-went-big-gin`,{who:n,name:r}):t?M(e===`pass`?`table-passed`:e===`take`?`table-took`:e===`draw`?`table-drew`:`table-discarded`,{who:n,name:r,card:t}):M(`table-drew-unseen`,{who:n,name:r})}function n2(e,t,n=!1){return e2(e).map(([e,r])=>{let{who:i,name:a}=gy(e.side,t,n);if(!r)return t2(e,{who:i,name:a});let[{verb:o,card:s},c]=[e,r.verb===`discard`&&r.card];return c?s?M(o===`take`?`table-took-and-discarded`:`table-drew-and-discarded`,{who:i,name:a,card:s,discard:c}):M(`table-drew-unseen-and-discarded`,{who:i,name:a,discard:c}):[e,r].map(e=>t2(e,{who:i,name:a}))})}function r2(e,t){let n=e2(e.moves.slice(-4)).findLast(([e])=>e.side===t);if(!n)return[];let[{verb:r,card:i},a]=[n[0],n[1]?.verb===`discard`&&n[1].card];return a?i?M(r===`take`?`table-last-took-and-discarded`:`table-last-drew-and-discarded`,{card:i,discard:a}):M(`table-last-drew-unseen-and-discarded`,{discard:a}):r===`knock`||r===`biggin`?[]:i?M(r===`pass`?`table-last-passed`:r===`take`?`table-last-took`:r===`draw`?`table-last-drew`:`table-last-discarded`,{card:i}):M(`table-last-drew-unseen`)}function i2({kind:e,winner:t},n,r){let{who:i,name:a}=gy(t,n,r);return e===`knock`?M(`table-knocked-and-won`,{who:i,name:a}):e===`gin`?M(`table-went-gin`,{who:i,name:a}):e===`big_gin`?M(`table-went-big-gin`,{who:i,name:a}):r?M(`table-undercut-other`,{name:a,loser:n[+!t]}):t===0?M(`table-you-undercut`):M(`table-undercut-you`,{who:i,name:a})}var a2=e=>M(e.drawsLeft>0?`table-nobody-drew`:`table-stock-ran-out`);function o2(e,t){let{result:n,watching:r}=e;if(n?.kind===`draw`)return a2(e);if(n){let{who:e,name:i}=gy(n.winner,t,r);return[n.kind===`knock`?M(`table-knocked`,{who:e,name:i}):i2(n,t,r),M(`table-scores`,{who:e,name:i,points:n.points})]}let i=e.moves.at(-1);if(!i)return M(`table-dealt`);let a=gy(i.side,t,r);return a.who===`you`?[t2(i,a),M(`table-deadwood-is`,{deadwood:e.hand.deadwood})]:t2(i,a)}function s2(e){let t=hy(e,null);if(t)return M(t===`biggin`?`table-have-big-gin`:`table-have-gin`);let n=e.knocks[0];if(n&&my(e))return M(`table-must-knock`);let r=e.drawsLeft===0?[M(`table-last-turn`)]:[];return n?[M(`table-can-knock`,{deadwood:e.leaves[n.card]??0}),...r]:[...e.pileCount===0&&!e.barred?[M(`table-dealt-eleven`)]:[],M(`table-choose-discard`),...r]}function c2(e,t){let{phase:n,drawsLeft:r}=e;if(n===`over`)return a2(e);if(!dy(e)){let{who:r,name:i}=gy(e.turn,t,!0);return M(n===`layoff`?`table-is-laying-off`:`table-is-playing`,{who:r,name:i})}let i=e.pile.at(-1)??``,a=e.legal.includes(`take`);if(n===`offer`)return M(r>0?`table-take-or-pass`:a?`table-last-chance`:`table-no-last-chance`,{top:i});if(n===`layoff`)return M(e.shown?.worthLaying.length?`table-choose-lay-off`:`table-nothing-to-lay-off`);if(n!==`draw`)return s2(e);if(!a)return M(`table-both-passed`);let o=py(e)?[M(`table-draws-left`,{draws:r})]:[];return[M(`table-draw-or-take`,{top:i}),...o]}function l2(e,t){let n=t===`gin`;if(e.phase===`layoff`||e.phase===`over`)return M(`table-already-ended`);if(!n&&e.knockLimit===0)return M(`table-gin-only`);if(!dy(e))return M(n?`table-gin-on-your-turn`:`table-knock-on-your-turn`);if(!e.bestDiscard)return M(n?`table-draw-before-gin`:`table-draw-before-knock`);let r=e.leaves[e.bestDiscard]??0;return n?M(`table-too-much-for-gin`,{least:r}):M(`table-too-much-to-knock`,{least:r,limit:e.knockLimit})}function u2(e,t,n){let{act:r,refuse:i,confirmKnock:a}=n;if(my(e)&&e.legal.includes(`knock ${t}`))return a(t);if(!e.shown)return n.discard(t);let o=e.shown.fits.filter(e=>e.card===t);o.length>1?i(M(`table-fits-two`,{card:t})):r(o[0]?.action??`layoff ${t}`)}function d2(e,t,n){let{act:r,refuse:i}=n,a=(t,n)=>({id:t,label:n,available:e.legal.includes(t),shortcut:t.charAt(0),press:()=>r(t)}),o=(r,a)=>({id:r,label:a,available:e.legal.some(e=>e.startsWith(`${r} ${t}`)),primary:e.knocks.length===0,press:()=>t?u2(e,t,n):i(M(`table-choose-first`))});if(e.shown&&dy(e)){let n={...a(`done`,M(`table-done`)),primary:!e.shown.worthLaying.length,shortcut:`f`};return[o(`layoff`,t?M(`table-lay-off-card`,{card:t}):M(`table-lay-off`)),n]}if(e.phase===`discard`&&dy(e))return[{...o(`discard`,t?M(`table-discard-card`,{card:t}):M(`table-discard`)),hidden:my(e)}];let s=e.pile.at(-1),c=a(`take`,s&&e.legal.includes(`take`)?M(`table-take-card`,{card:s}):M(`table-take`));return[e.phase===`offer`?a(`pass`,M(`table-pass`)):a(`draw`,M(`table-draw`)),c]}function f2(e,t,n){let{act:r,refuse:i,confirmKnock:a}=n,o=d2(e,t,n);if(e.shown&&dy(e)){let t=e.shown.melds.some(e=>e.laid.length>0),r=t?n.undo:()=>i(M(`table-nothing-to-undo`));return[...o,{id:`undo`,label:M(`table-undo`),available:t,hidden:!t,shortcut:`u`,press:r}]}let s=hy(e,t),c=e.knocks[0],l=()=>{c?t&&!e.legal.includes(`knock ${t}`)?r(`knock ${t}`):a(t??c.card):i(l2(e,`knock`))};return[...o,{id:`knock`,label:M(`table-knock`),available:!!c,primary:!s,hidden:!e.bestDiscard||e.knockLimit===0,shortcut:`k`,press:l},{id:`gin`,label:M(s===`biggin`?`table-big-gin`:`table-gin`),available:!!s,hidden:!s,primary:!0,shortcut:`g`,press:()=>s?r(s):i(l2(e,`gin`))}]}function p2({title:e,onClose:t,hero:n,staysOpen:r,children:i}){let a=ry(),o=rn();return R(()=>{let e=a.current;return e?.showModal(),e&&ey(e),e?.querySelector(`[data-first]`)?.focus({preventScroll:!0}),()=>e?.close()},[]),J(`dialog`,{ref:a,class:`dialog paper`,"aria-labelledby":o,onCancel:t,onClick:e=>e.target===a.current&&!r&&t(),children:[n,J(`div`,{class:`stack`,children:[J(`div`,{class:`abreast apart dialog-title`,children:[J(`h2`,{id:o,children:e}),J(em,{icon:`close`,label:U(`common-close`),onClick:t})]}),i]})]})}function m2({gin:e,card:t,onAction:n,onCancel:r}){let i=e===`biggin`;return J(p2,{title:U(i?`table-big-gin-title`:`table-gin-title`),onClose:r,children:[J(Q,{as:`p`,id:i?`table-big-gin-or-discard`:`table-gin-or-discard`,facts:{card:t}}),J(`div`,{class:`row fill`,children:[J(Z,{label:U(`table-discard-anyway`),onClick:()=>n(`discard ${t}`)}),J(Z,{label:U(i?`table-go-big-gin`:`table-go-gin`),look:`primary`,"data-first":!0,onClick:()=>n(e)})]})]})}function h2(e,t){let n=uy(e),r=(e,t)=>u_.indexOf(f_(e))-u_.indexOf(f_(t)),i=(e,t)=>p_(e)-p_(t),a=e=>[{cards:e,label:null}];switch(t.by){case`suit`:return a(n.sort((e,t)=>r(e,t)||i(e,t)));case`rank`:return a(n.sort((e,t)=>i(e,t)||r(e,t)));case`own`:return a([...new Set([...t.own.filter(e=>n.includes(e)),...n])]);default:{let t=e.melds.map(e=>({cards:e,label:e1(e)}));return e.loose.length?[...t,{cards:e.loose,label:`deadwood`}]:t}}}function g2(e,t,n){let r=e.filter(e=>e!==t);return r.splice(Math.max(n,0),0,t),r}var _2=11,e4=6,t4=e=>e.flatMap(e=>e.cards),$=e=>e.label===`set`||e.label===`run`,n4=e=>Array.from({length:e.length+1},(t,n)=>e.slice(n));function r4(e,t,n){let{cards:r=[],label:i=null}=e.find(e=>!$(e))??{},a=e.filter($).flatMap(e=>{let{cards:n}=e;return(n.length>t?[n.slice(0,5),n.slice(5)]:[n]).map(t=>({...e,cards:t}))});return(i?[...n4(r),...function(e,t){return[[],...t.flatMap((e,n)=>t.slice(n).map(t=>[e,t]))].map(n=>t.filter(t=>e.includes(t)!==n.includes(t)))}(n,r)]:n4(r)).flatMap(e=>Array.from({length:2**a.length},(t,n)=>[0,1].map(t=>{let o=r.filter(n=>Number(e.includes(n))===t),s=a.filter((e,r)=>(n>>r&1)===t);return o.length?[...s,{cards:o,label:i}]:s})))}function i4(e){let[t=0,n=0]=e.map(e=>t4(e).length),[r=[],i=[]]=e.map(e=>t4(e.filter(e=>!$(e)))),a=r.flatMap(e=>i.filter(t=>p_(e)>p_(t))).length,o=e.filter(e=>e.some($)&&!e.every($)).length,s=Math.max(t,n,e4)-e4,c=e[1]?.filter($).length??0;return s*8+o*3+c*4+a+Math.abs(t-n)}function a4(e,t,n){let r=t4(e),i=n.flatMap((e,t)=>e.flatMap(e=>e.cards.map(n=>[n,{row:t,group:e}]))),a=new Map(i);r.filter(e=>!a.has(e)).length>1&&a.clear();let o=(e,t,n)=>$(t)&&$(n)?t.cards.some(t=>t!==e&&n.cards.includes(t)):$(t)===$(n),[s,c]=r.length===_2?[t,300]:[t-1,1e4];function l(e){let t=i4(e);for(let[n,r]of e.entries()){t+=Math.max(t4(r).length-s,0)*c;for(let e of r)for(let r of e.cards){let i=a.get(r);i&&i.row!==n&&(t+=o(r,e,i.group)?1e3:4)}}return t}return r4(e,t,t4(n[1]??[])).map(e=>({rows:e,cost:l(e)})).reduce((e,t)=>t.cost<e.cost?t:e).rows}var o4=10,s4=150;function c4(e,t){let n=e.currentTarget,r=n.firstElementChild;if(e.button!==0)return;let i=new AbortController,{signal:a}=i,o=(t,n)=>addEventListener(t,t=>t.pointerId===e.pointerId&&n(t),{signal:a}),s=()=>`dragging`in n.dataset,c=()=>{delete n.dataset.dragging,r.style.transform=``};o(`pointermove`,({clientX:t,clientY:i})=>{let[a,o]=[t-e.clientX,i-e.clientY];Math.hypot(a,o)>o4&&(n.dataset.dragging=``),s()&&(r.style.transform=`translate(${a}px, ${o}px)`)}),o(`pointercancel`,()=>{i.abort(),c()}),o(`pointerup`,({clientX:n,clientY:r})=>{i.abort(),s()&&(function(){let e=new AbortController,t={capture:!0,signal:e.signal};addEventListener(`click`,e=>e.stopPropagation(),t),addEventListener(`pointerdown`,()=>e.abort(),t),addEventListener(`keydown`,()=>e.abort(),t),setTimeout(()=>e.abort(),s4)}(),t({x:n,y:r},Math.hypot(n-e.clientX,r-e.clientY)),queueMicrotask(c))})}function l4({x:e,y:t}){let n=[...document.querySelectorAll(`[data-drop]`)],r=r=>n.find(n=>{let{left:i,right:a,top:o,bottom:s}=n.getBoundingClientRect();return e>i-r&&e<a+r&&t>o-r&&t<s+r});return(r(0)??r(24))?.dataset.drop}var u4={ArrowLeft:-1,ArrowRight:1,Home:-11,End:11};function d4(e,t,n,r){let i=h2(e,t),a=z({by:t.by,rows:[]});return nn(()=>{let e=t.by!==a.current.by&&t.by!==`own`||a.current.rows.length===1?[]:a.current.rows,o=n===1?[i]:a4(i,r,e);return a.current={by:t.by,rows:o},o},[JSON.stringify(i),t.by,n,r])}function f4(e){let{hand:t,selected:n,lit:r,badges:i}=e,[{cardSize:a}]=ld(),[o,s]=lv(),{rows:c,cardWidth:l,trim:u,most:d}=iv(s,sd[a]),f=av(d4(t,e.order,c,d),s.width,l),p=f.flatMap(e=>e.cards),m=()=>[...o.current?.querySelectorAll(`button`)??[]],[h,g]=I({card:``,index:0}),_=p.includes(h.card)?h.card:p[h.index]??p.at(-1),v=o.current?.contains(document.activeElement);R(()=>{v&&m()[p.indexOf(_??``)]?.focus({preventScroll:!0})});function y(t,n){let r=u4[t.key];if(!r)return;t.preventDefault();let i=Math.min(Math.max(p.indexOf(n)+r,0),p.length-1);t.shiftKey?e.onReorder(g2(p,n,i)):m()[i]?.focus()}function b(t,r,i){if(i<l*.45)return t!==n&&e.onTap(t);let a=l4(r);if(a)return e.onDrop(t,a);let o=m().map(e=>{let t=e.getBoundingClientRect();return Math.hypot(t.x+t.width*.4-r.x,t.y+t.height/2-r.y)}),s=Math.min(...o),c=o.indexOf(s);p[c]!==t&&s<l*2&&e.onReorder(g2(p,t,c))}return J(`fieldset`,{ref:o,class:`hand ${r.includes(`hand`)?`lit`:``}`,style:{"--rows":c,"--card-width":`${l}px`,"--trim":`${u}px`},"data-repeats":!0,"aria-label":U(`table-your-hand`),children:[f.map(t=>(t.label===`set`||t.label===`run`)&&J(`span`,{class:`plate`,style:{left:t.left,"--row":t.row,width:sv(t),justifyContent:cv(t,f,e.drawn)},"aria-hidden":`true`,children:U(t.label===`set`?`table-set`:`table-run`)},`${t.row} ${t.cards[0]}`)),f.flatMap(a=>a.cards.map((o,s)=>{let c=t.melds.find(e=>e.includes(o)),u=o===e.drawn,d=[__(o),c&&U(e1(c)===`set`?`table-in-set`:`table-in-run`),u&&U(`table-just-drawn`),i[o]],f=s<a.cards.length-1?a.step:a.width;return J(`button`,{type:`button`,class:[`card`,r.includes(o)&&`lit`,c&&!a.label&&`melded`].filter(Boolean).join(` `),style:{left:a.left+s*a.step,width:a.width,"--row":a.row,"--seen":f/l},"data-card":o,"data-from":`stock`,"data-melded":c&&``,"aria-label":no(d.flatMap(e=>e||[]),`comma`),"aria-pressed":o===n,tabIndex:o===_?0:-1,onFocus:()=>o!==h.card&&g({card:o,index:p.indexOf(o)}),onClick:()=>e.onTap(o),onKeyDown:e=>y(e,o),onPointerDown:e=>c4(e,(e,t)=>b(o,e,t)),children:[J(o1,{card:o}),u&&J(`span`,{class:`badge new`,"aria-hidden":`true`,children:U(`table-new`)}),i[o]&&J(`span`,{class:`badge note`,"aria-hidden":`true`,children:i[o]})]},o)}))]})}function p4({scene:e,side:t,name:n,portrait:r,known:i,lit:a}){let o=e.moves.at(-1),s=o?.side===t&&o.verb===`take`&&o.card?[o.card]:[],c=[...new Set([...i,...s])],l=[...Array(Math.max(e.handSizes[t]-c.length,0)).keys()],u=o?.side===t&&o.verb===`draw`,d=e.turn===t&&e.phase!==`over`;return J(`div`,{class:`hidden-hand side-${t} ${c.length>3?`open`:``} ${d?`on-turn`:``}`,children:[J(`div`,{class:`fan`,role:`img`,"aria-label":no([U(`table-hidden-cards`,{count:l.length}),...c.map(__)],`comma`),children:[r,l.map(e=>J(`span`,{class:`card`,style:{"--from-middle":e-(l.length-1)/2},"data-card":`back-${t}-${e}`,"data-from":u?`stock`:void 0,"data-place":e===l.length>>1?`hand-${t}`:void 0,children:J(`span`,{class:`back`})},e)),c.map(e=>J(`span`,{class:`card known ${a.includes(e)?`lit`:``}`,"data-card":e,children:J(o1,{card:e})},e))]}),J(`p`,{class:`player`,children:[J(`bdi`,{class:`name-plate`,children:n}),` `,J(Q,{as:`span`,class:`last-move`,said:r2(e,t),plain:!0})]})]})}function m4({label:e,note:t,checked:n,onChange:r}){return J(`label`,{class:`abreast apart switch`,children:[J(`span`,{children:[e,t&&J(`small`,{children:t})]}),J(`input`,{type:`checkbox`,checked:n,onChange:e=>r(e.currentTarget.checked)})]})}function h4({legend:e,options:t,value:n,onChange:r,look:i=`row`}){let a=rn();return J(`fieldset`,{children:[J(`legend`,{children:e}),J(`div`,{class:i===`row`?`choices choices-row covered`:`choices choices-tiles`,children:t.map(e=>J(`label`,{class:e.value===n?`chosen`:``,children:[J(`input`,{type:`radio`,name:a,checked:e.value===n,onChange:()=>r(e.value)}),J(`span`,{children:[e.label,e.note&&J(`small`,{children:e.note})]})]},String(e.value)))})]})}function g4({label:e,children:t}){return J(`label`,{class:`field`,children:[J(`span`,{children:e}),t]})}function _4({label:e,options:t,value:n,onChange:r}){let i=e=>t[e]&&r(t[e][0]);return J(g4,{label:e,children:J(`select`,{value:String(n),onChange:e=>i(e.currentTarget.selectedIndex),children:t.map(([e,t])=>J(`option`,{value:String(e),children:t},e))})})}function e3({label:e,onText:t,...n}){return J(g4,{label:e,children:J(`input`,{onInput:e=>t(e.currentTarget.value),...n})})}function t3({cards:e,lit:t=[],raised:n=[],travels:r=!1}){return J(`span`,{class:`fan`,role:`img`,"aria-label":U(`common-spoken-cards`,{cards:e}),children:e.map(e=>J(`span`,{class:`card ${t.includes(e)?`lit`:``} ${n.includes(e)?`raised`:``}`,"data-card":r?e:void 0,children:J(o1,{card:e})},e))})}function n3({cards:e}){return J(`div`,{class:`row`,children:e.map(e=>J(t3,{cards:[e]},e))})}function r3({layout:e,laid:t}){return J(`span`,{class:`layout-view`,children:[e.melds.map(e=>J(t3,{cards:e,raised:t},e.join())),e.loose.length>0&&J(`span`,{class:`loose`,children:J(t3,{cards:e.loose})})]})}function i3({knocks:e,card:t,gin:n,onKnock:r,onCancel:i}){let a=e.flatMap(e=>e.layouts.map(t=>({...t,card:e.card}))),[o,s]=I(a.find(e=>e.card===t)?.action),c=a.find(e=>e.action===o);if(!c)return null;let{deadwood:l}=c,u=n===`biggin`,d=(u||l>0)&&n;return J(p2,{title:U(l?`table-knock-title`:`table-go-gin-title`,{deadwood:l}),onClose:i,children:[d&&J(Q,{as:`p`,class:`caution`,id:u?`table-big-gin-is-better`:`table-gin-is-better`}),J(Q,{as:`p`,id:`table-knock-shows`,facts:{card:c.card}}),J(r3,{layout:c}),l>0&&!d&&J(Q,{as:`p`,class:`quiet`,id:`table-knock-risk`}),a.length>1&&J(`details`,{class:`other-knocks`,children:[J(`summary`,{children:U(`table-other-knocks`)}),J(h4,{legend:U(`table-choose-knock`),look:`tiles`,value:o,onChange:s,options:a.map(e=>({value:e.action,label:J(C,{children:[J(Q,{id:`table-knock-way`,facts:{card:e.card,deadwood:e.deadwood}}),J(r3,{layout:e})]})}))})]}),J(`div`,{class:`row fill`,children:[!d&&J(Z,{label:U(`common-cancel`),onClick:i}),J(Z,{label:l?U(`table-knock-with`,{deadwood:l}):U(`table-go-gin`),look:d?``:`primary`,"data-first":!d||void 0,onClick:()=>r(c.action,!!d)}),d&&J(Z,{label:U(u?`table-go-big-gin`:`table-go-gin`),look:`primary`,"data-first":!0,onClick:()=>r(d,!0)})]})]})}var a3;function o3(e,t,n,r){let i=e.context.currentTime+t,a=new GainNode(e.context,{gain:0});a.gain.setValueAtTime(r,i),a.gain.exponentialRampToValueAtTime(.001,i+n),e.connect(a).connect(e.context.destination),e.start(i),e.stop(i+n)}function s3(e,t,n,r=0){for(let[i,a]of t.entries())o3(new OscillatorNode(e,{type:`triangle`,frequency:a}),r+i*n,i===t.length-1?.9:.4,.1)}function c3(e,t){let n=e.createBuffer(1,2e3,12e3);n.getChannelData(0).set(Array.from({length:2e3},()=>Math.random()*2-1)),o3(new AudioBufferSourceNode(e,{buffer:n}),t,.07,.12)}function l3(e,t){for(let n of[170,390])o3(new OscillatorNode(e,{frequency:n}),t,.09,.35)}var u3={card:e=>c3(e,0),deal:e=>{for(let t=0;t<10;t++)c3(e,t*.09)},chance:e=>s3(e,[659,880],.1),knock:e=>{l3(e,0),l3(e,.18)},scored:e=>s3(e,[523,659,784],.1),gin:e=>s3(e,[523,659,784,1047,1319],.09),undercut:e=>s3(e,[440,415,440,659,880],.11),lost:e=>s3(e,[392,330,262],.18),victory:e=>{s3(e,[392,523,659,784,659,784,1047],.14),s3(e,[523,659],0,.84)}};function d3(){let[{sounds:e}]=ld();return t=>{t&&e&&navigator.userActivation?.hasBeenActive!==!1&&((a3??=new AudioContext).state!==`running`&&a3.resume(),u3[t](a3))}}var f3={knock:M(`table-call-knock`),gin:M(`table-call-gin`),big_gin:M(`table-call-big-gin`),undercut:M(`table-call-undercut`)},p3=36;function m3(){let e=(e,t)=>e*.618*t%1;return J(`div`,{class:`confetti`,"aria-hidden":`true`,children:Array.from({length:p3},(t,n)=>J(`svg`,{viewBox:`0 0 100 100`,"aria-hidden":`true`,style:{"--x":e(n,1),"--lag":e(n,7),"--spin":e(n,3)-.5},children:J(`path`,{d:t1[u_[n%4]??`S`]})},n))})}function h3({scene:e,deal:t}){let n=e.result?.kind===`draw`?null:e.result,r=n?.kind??(e.shown?`knock`:null),i=n?.winner===0&&!e.watching,a=z(r);r!==a.current&&(a.current=null);let o=r!==null&&r!==a.current,s=d3(),c=z(!1);function l(){return r?o?r===`knock`?c.current?i?`scored`:`card`:`knock`:i?r===`undercut`?`undercut`:`gin`:`lost`:null:t?`deal`:e.knocks.length?`chance`:`card`}return L(()=>{s(l()),c.current=!!e.shown},[t,e.moveCount,e.phase]),o?J(C,{children:[J(`div`,{class:`call call-${r}`,"data-words":U(f3[r]),"aria-hidden":`true`},r),i&&r!==`knock`&&J(m3,{})]}):null}function g3({label:e,icon:t,figure:n,onClick:r}){return J(`button`,{type:`button`,class:`tool`,onClick:r,children:[t?J(Y,{name:t}):J(`b`,{children:[n,` `]}),e]})}function _3({scene:e,lit:t,inviting:n,onStock:r,onPile:i}){let[a,{width:o,height:s}]=lv(),c=Math.min(o*.39,Math.max(o*.19,112)),l=Math.max(Math.min((s*.88-20)/tv,c),44),u=e.pile.at(-1),d=e.moves.at(-1),f=d?.verb===`discard`?`hand-${d.side}`:void 0,p=t=>n&&e.legal.includes(t)?`invites`:``,m=e=>t.includes(e)&&J(`span`,{class:`star`,children:J(Y,{name:`star`})}),h=e=>t.includes(e)?`lit`:``;return J(`div`,{ref:a,class:`abreast piles`,style:{"--card-width":`${Math.floor(l)}px`},children:[J(`div`,{class:`heap`,children:[J(`button`,{type:`button`,class:`card stock ${p(`draw`)} ${h(`stock`)}`,style:{"--depth":Math.ceil(e.stockCount/6)},"data-place":`stock`,"aria-label":U(`table-stock-spoken`,{count:e.stockCount}),onClick:r,children:[J(`span`,{class:`back`}),m(`stock`)]}),J(`span`,{class:`heap-label ${py(e)?`low`:``}`,children:J(Q,{id:`table-stock`,facts:{count:e.stockCount}})})]}),J(`div`,{class:`heap`,children:[J(`button`,{type:`button`,class:`card pile ${p(`take`)}`,"data-place":`pile`,"data-drop":`pile`,"aria-label":u?U(`table-pile-spoken`,{top:u}):U(`table-pile-empty`),onClick:i,children:[e.pile.slice(-3).map(e=>J(`span`,{class:`card ${e===u?h(`pile`):``}`,"data-card":e,"data-from":e===u?f:void 0,children:J(o1,{card:e})},e)),m(`pile`)]}),J(`span`,{class:`heap-label`,children:U(`table-pile`)})]})]})}function e6({scene:e}){let[t,n]=I(!1);return J(C,{children:[e.pile.length>1&&J(g3,{icon:`pile`,label:U(`table-see-pile`),onClick:()=>n(!0)}),t&&J(p2,{title:U(`table-pile-title`),onClose:()=>n(!1),children:[J(`p`,{class:`quiet`,children:U(`table-pile-note`)}),J(n3,{cards:[...e.pile].reverse()})]})]})}function t6({said:e,look:t}){return J(`p`,{ref:ry(),class:`prompt ${t}`,role:`status`,children:J(Q,{as:`span`,said:e})})}function n6({title:e,melds:t,loose:n,lit:r}){let i=n.map(m_),a=i.reduce((e,t)=>e+t,0);return J(fv,{class:`open-hand`,title:e,sizes:[...t.map(e=>e.cards.length),n.length].filter(Boolean),trim:{width:10,height:26},children:[t.map(e=>J(`div`,{class:`open-group`,children:[J(t3,{cards:e.cards,raised:e.laid,lit:r,travels:!0}),J(`small`,{children:e.laid.length>0&&U(`table-laid-off`,{count:e.laid.length})})]},e.cards.find(t=>!e.laid.includes(t)))),n.length>0&&J(`div`,{class:`open-group loose`,children:[J(t3,{cards:n,lit:r,travels:!0}),J(`small`,{children:[n.length>1&&n.length<8&&`${i.join(`+`)} = `,J(`b`,{children:H(a)})]})]})]})}var r6={gin:M(`table-gin-bonus`),big_gin:M(`table-big-gin-bonus`),undercut:M(`table-undercut-bonus`)};function i6({showdown:e,names:t,watching:n,lit:r,footnote:i}){let{kind:a,winner:o,knocker:s,bonus:c,multiplier:l}=e,u=1-o,d=t=>H((t===s?e.knockerHand:e.defenderHand).deadwood),f=e=>n?M(`table-named-deadwood`,{name:t[e]}):M(e===0?`table-your-deadwood`:`table-their-deadwood`),p=o===0&&!n,m=(e,t,n)=>J(`span`,{class:`figure`,children:[J(`b`,{children:[e&&J(`span`,{class:`sign`,children:[e,` `]}),t]}),` `,J(Q,{as:`small`,said:n}),` `]});return J(`div`,{class:`sum paper ${p?`won`:``} ${r.includes(`sum`)?`lit`:``}`,children:[J(`div`,{class:`abreast apart outcome`,children:[J(Q,{as:`h2`,said:i2(e,t,n),plain:!0}),J(`p`,{class:`scored`,children:[J(`b`,{children:H(e.points)}),` `,J(`small`,{children:U(`table-points`,{points:e.points})})]})]}),J(`p`,{class:`arithmetic`,children:[m(``,d(u),f(u)),(a===`knock`||a===`undercut`)&&m(`−`,d(o),f(o)),c>0&&a!==`knock`&&m(`+`,H(c),r6[a]),l>1&&m(``,U(`table-all-times`,{times:l}),M(`table-spade-upcard`))]}),i&&J(Q,{as:`p`,class:`footnote`,said:i})]})}function a6(e){let{showdown:t,names:n,watching:r,laidOff:i,lit:a}=e,o=e=>e.map(e=>({cards:e,laid:[]})),s=i?[]:t.melds.flatMap(e=>e.laid),c=c=>{let l=c===0&&!r?U(`table-your-hand`):e.plates?.[c]??_y(c,n),u=c===t.knocker,{melds:d,loose:f}=u?t.knockerHand:t.defenderHand;return J(n6,{title:l,melds:u&&i?t.melds:o(d),loose:u?f:[...f,...s],lit:a})};return J(`div`,{class:`showdown`,children:[c(1),J(i6,{...e}),c(0)]})}function o6({shown:e,knocker:t,selected:n,lit:r,onMeld:i}){let a=t=>e.fits.some(e=>e.card===n&&e.meld===t);return J(C,{children:[J(Q,{as:`p`,class:`knocker`,id:`table-knocked-with`,facts:{...t,deadwood:e.deadwood}}),J(fv,{class:`shown`,sizes:e.melds.map(e=>e.cards.length),trim:{width:16,height:20},children:e.melds.map((e,t)=>J(`button`,{type:`button`,class:`meld-target ${a(t)?`fits`:``} ${r.includes(`shown`)?`lit`:``}`,"data-drop":t,"aria-label":U(`table-lay-off-on`,{meld:e.cards}),onClick:()=>i(t),children:J(t3,{cards:e.cards,raised:e.laid,travels:!0})},t))})]})}var s6={melds:M(`table-sort-melds`),suit:M(`table-sort-suit`),rank:M(`table-sort-rank`)};function c6({by:e,onSort:t}){let[n,r]=I(!1);return J(C,{children:[J(g3,{icon:`sort`,label:U(`table-sort`),onClick:()=>r(!0)}),n&&J(p2,{title:U(`table-sort-title`),onClose:()=>r(!1),children:[J(`div`,{class:`row fill`,children:Object.entries(s6).map(([n,i])=>J(Z,{label:U(i),look:n===e?`primary`:``,"aria-pressed":n===e,onClick:()=>{t(n),r(!1)}},n))}),J(`p`,{class:`quiet`,children:U(`table-sort-note`)})]})]})}var l6={duration:380,easing:`cubic-bezier(.25,.8,.3,1)`,fill:`backwards`},u6=45,d6=(e,t)=>Math.abs(e.x-t.x)+Math.abs(e.y-t.y)+Math.abs(e.width-t.width)<2,f6=class extends w{constructor(...e){super(...e),_e(this,`root`,S()),_e(this,`resting`,new Map)}componentDidMount(){this.flySoon(new Map,this.props.deal!==null)}getSnapshotBeforeUpdate(){let e=new Map;for(let[t,n]of this.cards())`dragging`in n.dataset&&this.resting.delete(t),e.set(t,(n.firstElementChild??n).getBoundingClientRect());return e}componentDidUpdate(e,t,n){this.flySoon(n,this.props.deal!==null&&this.props.deal!==e.deal)}render(){return J(`div`,{ref:this.root,class:`felt`,"data-position":this.props.position,children:this.props.children})}cards(){return[...this.root.current?.querySelectorAll(`[data-card]`)??[]].map(e=>[e.dataset.card??``,e])}place(e){return this.root.current?.querySelector(`[data-place="${e}"]`)?.getBoundingClientRect()}flySoon(e,t){queueMicrotask(()=>this.fly(e,t))}fly(e,t){let n=matchMedia(`(prefers-reduced-motion: reduce)`).matches,r=this.resting;this.resting=new Map;let i=t&&!n?this.root.current?.querySelectorAll(`.plate`):void 0;for(let e of i??[])e.animate({opacity:[0,1]},{...l6,delay:990});for(let[i,[a,o]]of this.cards().entries()){let s=o.getBoundingClientRect(),c=r.get(a);if(this.resting.set(a,s),n||!t&&c&&d6(c,s))continue;let l=t?this.place(`stock`):e.get(a)??this.place(o.dataset.from);if(!l||!s.width||d6(l,s))continue;let u=`translate(${l.x+l.width/2-s.x-s.width/2}px, ${l.y+l.height/2-s.y-s.height/2}px) scale(${l.width/s.width})`,d=t?{transform:u,opacity:0}:{transform:u},f=t?(i%11*2+Math.floor(i/11))*u6:0;o.firstElementChild?.animate([d,{transform:`none`}],{...l6,delay:f})}}},p6=1100;function m6(e){let t=z(!0),n=e.result!==null;n||(t.current=e.shown?.melds.some(e=>e.laid.length>0)??!1);let r=cg(n,p6)&&n;return t.current||r}function h6(e){let{scene:t,names:n,lit:r=[],onAction:i,onRefusal:a,onConfirmed:o}=e,[s,c]=I({by:`melds`,own:[]}),[l,u]=e.order??[s,e=>c({...s,...e})],d=m6(t),f=`${e.deal} ${t.moveCount} ${t.phase} ${t.hand.loose} ${t.hand.melds}`,[p,m]=I();R(()=>m(void 0),[JSON.stringify(e.advice)]);let h=p?.position===f?p:void 0,g=h?.card??null;R(()=>void e.onChoice?.(g),[g]);let _=e=>m({position:f,card:e}),v=e=>o?hy(t,e):null;function y(e,t=!0){_(),(t&&o||i)(e)}let b={act:e=>y(e,!1),refuse:a,discard:e=>v(e)&&fy(t,`discard ${e}`)?m({position:f,card:h?.card,discard:e}):b.act(`discard ${e}`),confirmKnock:e=>m({position:f,card:h?.card,knock:e}),undo:()=>e.onUndo?.()},x=dy(t)&&!e.insteadOfActions;function S(e,n){let r=t.shown?.melds[Number(n)]?.cards[0];e?r?b.act(`layoff ${e} on ${r}`):b.discard(e):a(M(`table-choose-first`))}let w=i=>J(p4,{scene:t,side:i,name:e.plates?.[i]??_y(i,n),portrait:e.portraits?.[i],lit:r,known:i&&e.known||[]}),T=t.phase===`discard`&&dy(t),E=t.result?.kind===`draw`?null:t.result,D=t.shown?J(o6,{shown:t.shown,knocker:gy(+!t.turn,n,t.watching),selected:g,lit:r,onMeld:e=>S(g,String(e))}):J(C,{children:[w(1),J(_3,{scene:t,lit:r,inviting:x,onStock:()=>b.act(`draw`),onPile:()=>T?S(g,`pile`):b.act(`take`)})]}),O=t.shown&&t.turn===1?{...t.hand,melds:[]}:t.hand,k=!E&&!e.insteadOfHand&&!t.watching,ee=k&&J(f4,{hand:O,order:l,selected:g,drawn:t.drawn,lit:r,badges:e.badges??{},onTap:function(n){e.onSelect?.(),n===g?x?u2(t,n,b):_():_(n)},onReorder:e=>u({by:`own`,own:e}),onDrop:S}),te=k&&(e.order||l.by!==`melds`),ne=t.moveCount===0?e.deal??null:null,re=h?.discard&&v(h.discard),A=e.prompt?.urgent?`urgent paper`:t.knocks.length?`chance`:e.prompt?.isLong?`long`:``;return J(f6,{position:f,deal:ne,children:[E?J(a6,{showdown:E,plates:e.plates,names:n,watching:t.watching,laidOff:d,footnote:e.footnote,lit:r}):J(C,{children:[D,!t.shown&&J(`div`,{class:`tools aids`,children:[te&&J(c6,{by:l.by,onSort:e=>u({by:e})}),J(e6,{scene:t}),e.aids]}),J(`div`,{class:`tools`,children:e.tools}),e.prompt&&J(t6,{said:e.prompt.text,look:A}),e.insteadOfHand??(t.watching?!t.shown&&w(0):ee)]}),J(`div`,{class:`actions ${e.insteadOfActions?`free`:``}`,children:[k&&J(ly,{scene:t,selected:g,lit:r.includes(`count`)}),e.insteadOfActions??J(cy,{controls:f2(t,g,b),lit:r})]}),J(h3,{scene:t,deal:ne}),h?.knock&&J(i3,{knocks:t.knocks,card:h.knock,gin:v(h.knock),onKnock:y,onCancel:()=>_(h.card)}),h?.discard&&re&&J(m2,{gin:re,card:h.discard,onAction:y,onCancel:()=>_(h.card)}),J(`p`,{class:`unseen`,"aria-live":`polite`,children:J(Q,{said:o2(t,n),plain:!0})})]})}function g6(){let[e,t]=I({shown:null,waiting:0}),n=nn(()=>{let e=[],n,r=n=>t({shown:n,waiting:e.length}),i=()=>{n=void 0;let t=e.shift();t&&r(t.state),a()},a=()=>{n===void 0&&e[0]&&(e[0].pause===0?i():n=setTimeout(i,e[0].pause))};return{push:(n,r)=>{e.push({state:n,pause:r}),t(t=>({...t,waiting:e.length})),a()},skip:(t=e.at(-1)?.state)=>{clearTimeout(n),n=void 0,e=[],t&&r(t)}}},[]);return L(()=>()=>n.skip(),[n]),{...e,...n}}var _6=900;function eb(e,t,n,r){let[i,a]=I(null),[o,s]=I(),[c,l]=I(0),[u,d]=I(!1),[f,p]=lg(),m=g6(),h=z(0);async function g(n){let o=++h.current;d(!0);try{let s=await W(`lessons.play`,{name:e,number:t,inputs:n});if(o!==h.current)return;a(s),p(null),l(e=>s.correction?e+1:s.isTask&&s.back?.length===i?.back?.length?e:0),m.skip(s.frames[0]);for(let e of s.frames.slice(1))m.push(e,_6);r(s.inputs)}catch(e){i?p(tt(e)):s(lc(e))}finally{o===h.current&&d(!1)}}return R(()=>(g(n),()=>void h.current++),[]),{beat:i,unloaded:o,frames:m,isBusy:u||m.waiting>0,misses:c,remark:f,setRemark:p,go:g,play:e=>i&&!u&&g([...i.inputs,e])}}function tb({reply:e}){return J(`span`,{class:`row illustrated`,children:[J(Q,{as:`span`,said:e.say}),e.example.length>0&&J(`span`,{class:`row`,children:e.example.map(e=>J(t3,{cards:e},e.join()))})]})}var nb=400,rb=2;function ib({lesson:e,outline:t,step:n,saved:r,done:i,table:a,target:o,hasJustCome:s,onProgress:c,onStep:l,onDone:u}){let{beat:d,unloaded:f,frames:p,isBusy:m,misses:h,remark:g,setRemark:_,go:v,play:y}=eb(e,n,r,c),b=p.shown,x=h>=rb?d?.answer:null,S=g?{say:g,lit:[],example:[]}:d?.correction,w=[x,S,d?.words].find(e=>e?.lit.length)?.lit??[],T=()=>d?.back?v(d.back):l(n-1),E=n>0||!!d?.back,D=z(null),O=d?.isTask,k=!!b;R(()=>{k&&O&&D.current?.focus({preventScroll:!0})},[O,k]);let ee=z(!!document.querySelector(`.screen`)),te=cg(n,nb);if(f)return J(lm,{title:U(`learn-cannot-open-step`),message:f,canRetry:!0});let ne=U(t.title),{minutes:re}=t,A=t.steps.length,j=J(C,{children:[a&&J(`a`,{class:`to-table`,href:a,children:U(`learn-to-table`)}),J(`div`,{class:`bar-title`,children:[J(`span`,{children:[J(`b`,{children:U(`learn-step`,{step:n+1,steps:A})}),` `,J(`small`,{class:`brief-length`,children:U(`learn-minutes`,{minutes:re})}),J(`small`,{class:`full-length`,children:U(`learn-minutes-in-all`,{minutes:re})})]}),J(`progress`,{value:n+1,max:A,"aria-label":U(`learn-progress`)})]}),J(em,{icon:`back`,label:U(`common-back`),onClick:T,disabled:!E}),J(em,{icon:`restart`,label:U(`learn-restart`),onClick:()=>v([])}),J(em,{icon:`skip`,label:U(`learn-skip`),onClick:()=>l(n+1)})]}),ie=d?.situation.map(e=>U(e)).join(` · `),ae=J(C,{children:[J(`div`,{class:e===`basics`&&n===0?`teacher opening`:`teacher`,ref:D,tabIndex:-1,"aria-live":`polite`,"aria-busy":m,children:[J(`h2`,{children:U(t.steps[n]??[])}),ie&&J(`p`,{class:`situation`,children:ie}),s&&!S&&J(`p`,{class:`situation`,children:U(`learn-seat-kept`)}),J(`p`,{class:S||x?`set-aside`:``,children:d&&J(tb,{reply:function(e,t){let{id:n,facts:r}=e.say;return t?{...e,say:{id:n,facts:{...r,target:t}}}:e}(d.words,o)})}),S&&J(`div`,{class:`correction`,children:J(tb,{reply:S})},h),x&&J(Q,{as:`p`,class:`answer`,said:x.say,plain:!0})]}),J(`ol`,{class:`step-list`,"aria-label":ne,children:t.steps.map((e,t)=>J(`li`,{children:J(`button`,{type:`button`,"aria-current":t===n&&`step`,onClick:()=>l(t),children:[J(`span`,{class:`disc step-number`,children:i.includes(t)?J(Y,{name:`check`}):H(t+1)}),U(e)]})},e.id))})]});if(!d||!b)return!ee.current&&!te?null:J(ay,{title:ne,bar:j,panel:ae,children:J(`div`,{class:`felt`})});let oe=()=>d.isLast?u():y(`next`),se=n+1===A,ce=J(ty,{label:U(d.isLast?se?`learn-finish`:`learn-next-step`:`common-next`),onClick:oe}),le=d.choices.length>0,ue=J(fv,{class:`picks`,sizes:d.choices.map(e=>e.length),trim:{width:24,height:24},children:d.choices.map((e,t)=>J(`button`,{type:`button`,disabled:!d.isTask,onClick:()=>y(`pick ${t+1}`),children:J(t3,{cards:e,lit:w})},e.join()))}),de=le?J(`span`,{children:U(`learn-choose-a-group`)}):void 0,fe=()=>document.querySelector(`.actions .primary`)?.animate({scale:[1,1.06,1]},350);return J(ay,{title:ne,bar:j,panel:ae,saying:g??d,children:J(h6,{scene:b.scene,known:b.known,names:[U(`common-you`),``],deal:d.dealtInView?`lesson`:null,lit:p.waiting?[]:w,onAction:e=>{d.isTask?!le&&!p.waiting&&y(e):fe()},onSelect:()=>_(null),onUndo:()=>v(d.inputs.slice(0,-1)),onRefusal:d.isTask?_:fe,insteadOfHand:le?ue:void 0,insteadOfActions:d.isTask?de:ce})})}function ab(e,t){let{progress:n,move:r,jumps:i}=_l(e),[a,o]=I(history.state?.lookBack),s=a?.from===n.step?a:void 0,{step:c,inputs:l}=s??n,u=ml(n),d=e=>[...Array(t).keys()].filter(t=>!e.includes(t));function f(e){(e||a)&&(history.replaceState({...history.state,lookBack:e},``),o(e))}function p(e,t=u){f(),r({step:e,inputs:[],done:t,finished:!d(t).length})}function m(e,t=u){e!==c&&(e<n.step&&u.includes(e)?f({step:e,inputs:[],from:n.step}):p(e,t))}return{step:c,inputs:l,done:u,jumps:i,goTo:m,skipped:n.finished?[]:d(u),keepInputs:e=>s?f({...s,inputs:e}):r({inputs:e}),finishStep:()=>m(c+1,[...new Set([...u,c])]),startAgain:()=>p(0)}}function ob({id:e}){let{data:t,error:n}=oc(`lessons.outline`,{name:e}),r=ab(e,t?.steps.length??0),i=td(),[a]=lu(i.get(`table`)??``),o=e===`basics`&&a?`/t/${a}`:void 0,s=o&&i.get(`to`)?.match(/^[1-9]\d{0,3}$/)?.[0],c=z([r.step,r.inputs]);if(n)return J(lm,{title:U(`learn-cannot-open-lesson`),message:n,canRetry:!0});if(!t)return null;let l={lesson:e,outline:t,table:o,onStep:r.goTo};return r.step>=t.steps.length?J(ev,{...l,skipped:r.skipped,onStartAgain:r.startAgain}):J(ib,{...l,step:r.step,saved:r.inputs,done:r.done,target:s?Number(s):void 0,hasJustCome:!!o&&G(c.current,[r.step,r.inputs]),onProgress:r.keepInputs,onDone:r.finishStep},`${r.step} ${r.jumps}`)}function sb(){let[e,t]=I(null);if(uc(t0,`explain`,({detail:e})=>t(e)),!e)return null;let{name:n,meaning:r}=_1(e);return J(p2,{title:n,onClose:()=>t(null),children:J(Q,{as:`p`,said:r})})}var cb={"/":function(){let e=sp(),{data:t,error:n}=oc(`progress.today`,{today:e}),[{level:r=`beginner`}]=_f(),i=ud();return J(sm,{title:U(`home-title`),hero:J(p1,{day:e}),felt:!0,children:[J(cp,{text:n}),J(o_,{butForDay:t?.daily.score?void 0:e}),J(`div`,{class:`home-places`,children:[J(d1,{day:e,today:t}),J(X,{picture:J(gp,{bot:r}),title:U(`home-play`),note:U(`home-play-note`),href:`/play`}),J(X,{picture:J(rf,{format:`duel`,players:2}),title:U(i?`home-person`:`home-friend`),note:U(i?`home-person-note`:N.isShared||N.sharedAt?`home-friend-note`:`home-friend-offline`),href:`/friends`})]})]})},"/learn":()=>J(ob,{id:dl}),"/lessons/:id":ob},lb=1e3,ub=()=>J(lm,{title:U(`frame-no-page`),message:U(`frame-no-page-why`)});function db(e,t){let[,n=``,r=``]=e.split(`/`);return r&&t[`/${n}/:id`]||t[`/${n}`]}var fb=()=>K(`searches`,{live:``,slow:``}),pb=()=>globalThis.Notification?.permission===`granted`;async function mb(){!document.hidden&&pb()&&await ls(async()=>{let{renew:e}=await import(`./part-wbDIODnx.js`).then(e=>e.t);return{renew:e}},[]).then(({renew:e})=>e()).catch(()=>{})}var hb=()=>location.reload(),gb=/^pad:/,_b=e=>Array.isArray(e?.names),e8;async function t8(){let e;for(let[t,n]of Object.entries(nl(gb)))try{_b(n)&&await W(`score_pad.restore`,{pad:n}),await N.lasts&&G(n,el(t))&&al(t)}catch(t){e=M(`fault-old-pad`,{cause:tt(t)}),e8=void 0}return e}var n8=()=>e8??=t8(),r8=1500,i8=Promise.resolve(),a8,o8=()=>tl(`fresh-starts`,{count:0}).count;async function s8(){let e=o8(),t=await W(`progress.kept`,{}),n=N.isShared?await W(`account.fresh_starts`,{}):e;if(n!==e)return n>e&&function(){for(let e of Object.keys(nl(/./)))al(e),mc.dispatchEvent(new Event(e))}(),rl(`fresh-starts`,{count:n}),lh(),s8();let r=nl(gc),i=Object.entries(r).filter(([e,n])=>!G(n,t[e]));i.length&&(t=await W(`progress.keep`,{kept:Object.fromEntries(i)}));for(let[e,n]of Object.entries(t)){let t=el(e);G(t,r[e]??{})&&!G(t,n)&&gc.test(e)&&rl(e,n)}}function c8(){clearTimeout(a8),a8=void 0;let e=i8.then(s8);return i8=e.catch(()=>{}),e}var l8=()=>void c8().catch(()=>{});async function u8(e){await n8(),await c8();for(let e of Object.keys(nl(gc)))al(e);try{await e(),lh()}finally{await c8().catch(()=>{})}}var d8=new Map,f8=e=>e instanceof Text;function p8(e,t){let n=[...e.childNodes];for(let{addedNodes:e,removedNodes:r,previousSibling:i}of t.reverse())(n=n.filter(t=>![...e].includes(t))).splice(n.indexOf(i)+1,0,...r);return n}function m8(e){for(let{target:t,removedNodes:n}of e){if(!(t instanceof Element)||d8.has(t)||t.closest(`font`))continue;let r=()=>e.filter(e=>e.target===t);[...n].some(f8)&&d8.set(t,p8(t,r()))}}var h8=(e,t)=>e.length===t.length&&e.every((e,n)=>e===t[n]);function g8(e){let t=new Map([...d8.keys()].map(e=>[e,[...e.childNodes]]));for(let[e,t]of d8)e.replaceChildren(...t);let n=new Map([...d8.keys()].map(e=>[e,e.textContent]));e();for(let[e,t]of d8)e.isConnected&&e.textContent===n.get(e)&&h8([...e.childNodes],t)||d8.delete(e);for(let e of d8.keys())e.replaceChildren(...t.get(e)??[])}(function(){let e=new MutationObserver(m8);e.observe(document.body,{childList:!0,subtree:!0}),t.debounceRendering=t=>queueMicrotask(()=>{m8(e.takeRecords()),g8(t),e.takeRecords()})})(),async function(){await N.lasts,i8=i8.then(n8).catch(()=>{}),l8(),il(e=>{gc.test(e)&&(a8??=setTimeout(l8,r8))}),N.isShared&&uh(async()=>{await W(`account.fresh_starts`,{}).catch(o8)!==o8()&&l8()}),document.addEventListener(`visibilitychange`,()=>(a8||!document.hidden)&&l8())}(),N.isShared&&(function(){let e;function t(){e!==q().path&&(e=q().path,eg.firstOnThisPage=eg.last+1,ng=!1,ag())}addEventListener(`online`,lh),document.addEventListener(`visibilitychange`,()=>{document.hidden?rh=Date.now():(oh(),ih&&(nh||Date.now()-rh>_m)&&sh())}),uh(ag),addEventListener(`popstate`,t),document.addEventListener(`visibilitychange`,ig),t()}(),mb(),document.addEventListener(`visibilitychange`,mb));var _8=document.getElementById(`app`);_8&&pe(J(C,{children:[J(function(){let e=ed(),t=db(e,cb),{pages:n,hasFailed:r}=function(e){let[t,n]=I({}),r=()=>Promise.all([ls(()=>import(`./part-B38IxNNM.js`),__vite__mapDeps([2])),hs()]).then(([{LATER_PAGES:e}])=>n({pages:e}),()=>n({hasFailed:!0}));return R(()=>void(e&&!t.pages&&r()),[e]),L(()=>void(e||setTimeout(r,lb)),[]),t}(!t),i=t??(n?db(e,n)??ub:r&&um),[a]=ld();return J(`div`,{class:a.fourColours?`four-colours`:``,children:[i&&J(i,{id:e.split(`/`)[2]??``}),J(sb,{})]},e)},{}),N.isShared&&J(function(){let[{live:e,slow:t}]=fb(),[n,r]=I();return L(()=>{(e||t)&&Promise.all([ls(()=>import(`./part-ZBLJMaGW.js`),__vite__mapDeps([3])),hs()]).then(([e])=>r(e),()=>{})},[e,t]),n?J(n.SearchStrips,{}):null},{}),J(function(){let[e,t]=I(!1);return L(()=>void N.outdated?.then(()=>t(!0)),[]),e&&J(p2,{title:U(`frame-updated`),onClose:hb,children:[J(`p`,{children:U(`frame-updated-why`)}),J(Z,{label:U(`common-reload`),look:`primary large`,"data-first":!0,onClick:hb})]})},{})]}),_8);export{n_ as $,q as $t,ay as A,U as An,dp as At,m1 as B,nn as Bn,hf as Bt,o2 as C,uc as Cn,nm as Ct,fy as D,lc as Dn,gp as Dt,n2 as E,W as En,em as Et,a0 as F,no as Fn,rp as Ft,m_ as G,N as Gn,df as Gt,o1 as H,I as Hn,mf as Ht,Q as I,eo as In,sp as It,c_ as J,tt as Jn,J as Jt,g_ as K,et as Kn,ff as Kt,e0 as L,to as Ln,op as Lt,ty as M,ro as Mn,ip as Mt,ey as N,_a as Nn,np as Nt,uy as O,sc as On,fp as Ot,m0 as P,H as Pn,ap as Pt,gg as Q,gu as Qt,g1 as R,da as Rn,ep as Rt,p2 as S,ll as Sn,X as St,_y as T,cc as Tn,Y as Tt,l_ as U,rn as Un,sf as Ut,s1 as V,R as Vn,pf as Vt,u_ as W,L as Wn,lf as Wt,t_ as X,pe as Xn,od as Xt,r_ as Y,_e as Yn,ud as Yt,_g as Z,C as Zn,ld as Zt,h4 as _,nl as _n,cm as _t,n8 as a,td as an,cg as at,m4 as b,rl as bn,Z as bt,fb as c,lu as cn,og as ct,g3 as d,hl as dn,ch as dt,pu as en,e_ as et,m3 as f,_l as fn,lh as ft,n3 as g,tl as gn,sm as gt,t3 as h,G as hn,dm as ht,_b as i,ed as in,dg as it,ry as j,ls as jn,cp as jt,dy as k,oc as kn,pp as kt,g6 as l,nu as ln,fh as lt,r3 as m,ol as mn,fm as mt,c8 as n,mu as nn,pg as nt,pb as o,du as on,lg as ot,d3 as p,gc as pn,dh as pt,__ as q,M as qn,rf as qt,gb as r,nd as rn,fg as rt,mb as s,uu as sn,ag as st,u8 as t,hu as tn,hg as tt,h6 as u,dl as un,ph as ut,g4 as v,el as vn,lm as vt,c2 as w,dc as wn,tm as wt,e3 as x,K as xn,rm as xt,_4 as y,ul as yn,um as yt,h1 as z,z as zn,_f as zt};